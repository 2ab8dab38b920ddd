import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { CommandError, DEFAULT_PORT, parse, UsageError, wholeNumber } from './usage.ts';

/** Relative to this module's place in the build, `dist/node`. */
const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

/** The page carries its own policy. A worker is bound only by the one that comes with its script. */
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader(
    'Content-Security-Policy',
    path.endsWith('.js') ? WORKER_POLICY : "frame-ancestors 'none'",
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

const urlOf = (name: string, port: number): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;

/** Where to open the app. A server on all addresses is at each of this machine's IPv4 addresses. */
function announcement(host: string | undefined, { address, port }: AddressInfo): string {
  if (host !== undefined && address !== '0.0.0.0' && address !== '::')
    return `Goldlens is at ${urlOf(host, port)}\n`;
  const outer = host === undefined ? [] : Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const others = outer
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map((each) => `Others on the network open ${urlOf(each.address, port)}\n`);
  return `Goldlens is at ${urlOf('localhost', port)}\n${others.join('')}`;
}

function failure({ code, message }: NodeJS.ErrnoException, host: string | undefined, port: number): string {
  if (code === 'EADDRINUSE')
    return `port ${port} is in use. Goldlens may be running at ${urlOf(host ?? 'localhost', port)} already. Another --port works, but starts with an empty library.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `"${host}" is not an address of this machine. --host 0.0.0.0 serves on all of them, and lists them.`;
  return `cannot serve on port ${port}: ${message}`;
}

/** Resolves once the app is being served. */
export function serveCommand(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, { port: { type: 'string' }, host: { type: 'string' } });
  if (positionals.length > 0)
    throw new UsageError(`unknown command "${positionals[0]}". To score files: goldlens eval GOLD SYSTEM.`);
  const { host } = values;
  const port = wholeNumber('port', values.port, 0, 65535) ?? DEFAULT_PORT;
  // Node would take an empty address to mean all of them.
  if (host === '')
    throw new UsageError('--host takes an address of this machine, or 0.0.0.0 for all of them.');
  if (!existsSync(`${APP_FOLDER}/index.html`))
    throw new CommandError('the app is not built. Run "npm run build" in the package.');

  // `dev` looks files up on each request, so files placed beside the app are served at once.
  const server = createServer(sirv(APP_FOLDER, { dev: true, etag: true, setHeaders }));
  return new Promise((resolve, reject) => {
    server.on('error', (error) => reject(new CommandError(failure(error, host, port))));
    server.listen(port, host ?? '127.0.0.1', () => {
      process.stdout.write(announcement(host, server.address() as AddressInfo));
      resolve();
    });
  });
}
