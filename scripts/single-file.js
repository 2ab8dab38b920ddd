import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentPolicy, hashSource } from './content-policy.js';
import { ROOT } from './run.js';

const PUBLIC = join(ROOT, 'public');

function publicTexts() {
  const paths = readdirSync(PUBLIC, { recursive: true }).filter((path) => /\.(?!png$)\w+$/.test(path));
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll('\\', '/'), readFileSync(join(PUBLIC, path), 'utf8')]),
  );
}

/** Code as it can stand in an element. Otherwise the HTML parser would end it early or change it, and so its hash. */
function inlined(code) {
  return code.replace(/<(?=!--|\/script)/gi, '\\x3C').replaceAll('\0', '\\x00');
}

/** `singleFileText` in `src/state/app/app-files.ts` writes the same file again, from the elements marked as parts. */
function pageOf(code, css, files) {
  const script = inlined(code);
  const policy = contentPolicy({
    // A worker made from a Blob inherits this policy. Ours run WebAssembly, and fetch it from a data address.
    script: `${hashSource(script)} 'wasm-unsafe-eval'`,
    style: hashSource(css),
    own: 'blob: data:',
  });
  const parts = [
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',

    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(files['icons/icon.svg'])}">`,
    `<style>${css}</style>`,
    `<script type="application/json" id="app-files">${JSON.stringify(files).replaceAll('<', '\\u003c')}</script>`,
    `<script type="module">${script}</script>`,
    '<noscript>Goldlens needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>',
  ];
  const marked = parts.map((part) => part.replace(/^<\w+/, '$& data-part=""'));
  return `<!doctype html>\n<html lang="en">\n${marked.join('\n')}\n`;
}

/** A Vite plugin that turns the app into `goldlens.html`, with its workers, styles and files inside. */
export const singleFile = {
  name: 'single-file',
  config: () => ({
    publicDir: false,
    // Chromium starts no module worker from a Blob on a page opened from disk.
    worker: { format: 'iife' },
    resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
    build: {
      outDir: 'dist',
      emptyOutDir: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { input: 'src/main.ts', output: { codeSplitting: false } },
    },
  }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const take = (ending) => {
        const name = Object.keys(bundle).find((each) => each.endsWith(ending));
        const { code, source } = bundle[name];
        delete bundle[name];
        return code ?? source;
      };
      const files = { ...publicTexts(), 'licences.txt': take('licences.txt') };
      const source = pageOf(take('.js'), take('.css'), files);
      if (Object.keys(bundle).length > 0) this.error(`Not inside the file: ${Object.keys(bundle)}`);
      this.emitFile({ type: 'asset', fileName: 'goldlens.html', source });
    },
  },
};
