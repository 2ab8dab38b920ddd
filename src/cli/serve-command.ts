import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { CommandError, DEFAULT_PORT, parse, UsageError } from './usage.ts';

/** Relative to this module's place in the build, `dist/node`. */
const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

/** The page carries its own policy. A worker is bound only by the one that comes with its script. */
const WORKER_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'";

function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader(
    'Content-Security-Policy',
    path.endsWith('.js') ? WORKER_POLICY : "frame-ancestors 'none'",
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

function portOf(text: string | undefined): number {
  if (text === undefined) return DEFAULT_PORT;
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new UsageError(`--port takes a number up to 65535, not "${text}".`);
  return Number(text);
}

/** Resolves once the app is being served. */
export function serveCommand(args: string[]): Promise<void> {
  const { values, positionals } = parse({
    args,
    options: { port: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length > 0)
    throw new UsageError(`unknown command "${positionals[0]}". To score files: goldlens eval GOLD SYSTEM.`);
  const port = portOf(values.port);
  if (!existsSync(`${APP_FOLDER}/index.html`))
    throw new CommandError('the app is not built. Run "npm run build" in the package.');

  // `dev` looks files up on each request, so files placed beside the app are served at once.
  const server = createServer(sirv(APP_FOLDER, { dev: true, etag: true, setHeaders }));
  return new Promise((resolve, reject) => {
    server.on('error', (error: NodeJS.ErrnoException) => {
      const inUse = `port ${port} is in use. Goldlens may be running at http://localhost:${port}/ already. Another --port works, but starts with an empty library.`;
      reject(
        new CommandError(
          error.code === 'EADDRINUSE' ? inUse : `cannot serve on port ${port}: ${error.message}`,
        ),
      );
    });
    server.listen(port, '127.0.0.1', () => {
      process.stdout.write(`Goldlens is at http://localhost:${(server.address() as AddressInfo).port}/\n`);
      resolve();
    });
  });
}
