import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT } from './run.js';

function noticeOf(folder) {
  const { name, version, licenses, license = licenses?.[0].type } = readJson(folder, 'package.json');
  const files = readdirSync(join(ROOT, folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(ROOT, folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * Vite plugins that write `licences.txt`, with the notice of every package that was bundled. Vite's own
 * option misses what only workers use. `unbundled` names packages whose code is shipped by other means.
 */
export function bundledLicences(unbundled = []) {
  const folders = new Set(unbundled.map((name) => `node_modules/${name}`));
  const collect = () => ({
    name: 'collect-licences',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
        if (folder) folders.add(folder);
      }
    },
  });
  const write = {
    name: 'write-licences',
    generateBundle() {
      const notices = ['Goldlens holds code from these packages.', ...[...folders].sort().map(noticeOf)];
      const source = `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { collect, write };
}
