import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const APP = fileURLToPath(new URL('../../dist/app', import.meta.url));

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
};

/** A page of the same origin that is not the app. */
export const BLANK = 'blank.html';

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

/**
 * Serves a folder on loopback under a sub-path. `overrides` answers for single paths below it. Nothing may be
 * cached unless `cachesAssets` is set, since the browser's own cache could pass for offline support.
 */
export async function startHost(folder: string, prefix: string, { cachesAssets = false } = {}) {
  const overrides = new Map<string, Handler>();
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    requests.push(pathname);
    const path = decodeURIComponent(pathname.slice(prefix.length)) || 'index.html';
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Cache-Control', 'no-store');
    const override = overrides.get(path);
    if (override) return override(request, response);
    if (path === BLANK)
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html>');
    const file = join(folder, path);
    if (!pathname.startsWith(prefix) || !existsSync(file) || !statSync(file).isFile())
      return response.writeHead(404).end('Not found');
    if (cachesAssets && /^(assets|icons)\//.test(path))
      response.setHeader('Cache-Control', 'max-age=3600, immutable');
    const body = readFileSync(file);
    response
      .writeHead(200, { 'Content-Type': TYPES[extname(file)] ?? 'text/plain', 'Content-Length': body.length })
      .end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    overrides,
    requests,
    stop: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;
