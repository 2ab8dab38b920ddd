import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, f1, OWN_PROFILE, samplePath, test, trySample } from './app.ts';

/** Such as `git+file:///path/to/goldlens`. npm then fetches the build tools, so it is not the default. */
const { INSTALL_FROM } = process.env;

test(
  'installed outside the checkout, the command serves and scores, and the library has types',
  OWN_PROFILE,
  async ({ page }) => {
    test.setTimeout(600_000);
    const folder = mkdtempSync(join(tmpdir(), 'goldlens-'));
    const run = (command: string, args: string[], cwd = folder) =>
      execFileSync(command, args, {
        cwd,
        encoding: 'utf8',
        shell: command === 'npm' && process.platform === 'win32',
      });
    const bin = join(folder, 'node_modules/goldlens/bin/goldlens.js');
    let server;
    try {
      const tarball = () =>
        run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], '.')
          .trim()
          .split('\n')
          .at(-1);
      writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
      const source = INSTALL_FROM ? [INSTALL_FROM] : ['--offline', `./${tarball()}`];
      run('npm', ['install', '--no-audit', '--no-fund', ...source]);
      expect(
        run(process.execPath, [bin, 'eval', samplePath('polish-gold'), samplePath('polish-system')]),
      ).toContain('LAS F1 Score: 76.79');
      const tokenizer = join(process.cwd(), 'public/samples/bpe-english.json');
      expect(run(process.execPath, [bin, 'eval', samplePath('english-gold'), tokenizer])).toMatch(
        /Fertility\D+\d\.\d{3}/,
      );

      const use = `import { evaluate, type Report } from 'goldlens';
      const report: Report = evaluate('a b', 'ab');
      // @ts-expect-error There is no such metric.
      report.metrics.Nope;
      console.log(report.tokenization.tokens.verdict);`;
      writeFileSync(join(folder, 'use.ts'), use);
      run(process.execPath, [
        join(process.cwd(), 'node_modules/@typescript/native/bin/tsc'),
        '--strict',
        '--skipDefaultLibCheck',
        '--module',
        'nodenext',
        'use.ts',
      ]);
      expect(run(process.execPath, ['use.js'])).toBe('under\n');

      server = spawn(process.execPath, [bin, '--port', '0']);
      const [url] = /http\S+/.exec((await once(server.stdout, 'data'))[0])!;
      await page.goto(url);
      await trySample(page);
      await expect(f1(page, 'LAS')).toHaveText('67.08');
      const attempt = (address: string) =>
        fetch(address).then(
          () => 'reached',
          () => 'blocked',
        );
      expect(await page.workers()[0].evaluate(attempt, url.replace('localhost', '127.0.0.1'))).toBe(
        'blocked',
      );
    } finally {
      server?.kill();
      rmSync(folder, { recursive: true });
    }
  },
);
