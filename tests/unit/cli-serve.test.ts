import { spawn, type ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BIN, goldlens, STACK_FRAME } from '../support/command.ts';

let server: ChildProcess;
let port: string;

beforeAll(async () => {
  server = spawn(process.execPath, [BIN, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(server.stdout!)) {
    const address = /http:\/\/localhost:([1-9]\d*)\//.exec(line);
    if (!address) continue;
    port = address[1];
    return;
  }
  throw new Error('The command ended without printing its address.');
});

afterAll(() => {
  server.kill();
});

const get = (path: string) => fetch(`http://127.0.0.1:${port}/${path}`);

test('the printed port serves the built app', async () => {
  const response = await get('');
  expect(response.headers.get('content-type')).toContain('text/html');
  expect(await response.text()).toBe(
    readFileSync(new URL('../../dist/app/index.html', import.meta.url), 'utf8'),
  );
});

test.each(['no-such-file', '..%2Fnode%2Fcli.js', '..%2F..%2Fpackage.json'])(
  '%s is not in the app, and is not served',
  async (path) => {
    expect((await get(path)).status).toBe(404);
  },
);

test('a port in use is refused with a message', () => {
  const { status, stderr } = goldlens(['--port', port]);
  expect(status).toBe(1);
  expect(stderr).toContain(`port ${port} is in use`);
  expect(stderr).not.toMatch(STACK_FRAME);
});
