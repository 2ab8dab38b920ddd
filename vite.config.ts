import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { bundledLicences } from './scripts/bundled-licences.js';
import { contentPolicy } from './scripts/content-policy.js';
import { singleFile } from './scripts/single-file.js';

const POLICY = contentPolicy({ script: "'self'", style: "'self'", own: "'self'" });

/** Only in the build: the development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

const licences = bundledLicences([
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
]);

/** The served app offers the single file, which is built first. */
const offlineFile: Plugin = {
  name: 'offline-file',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'goldlens.html', source: readFileSync('dist/goldlens.html') });
  },
};

const pwa = (): Plugin[] =>
  VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    workbox: {
      cacheId: 'goldlens',
      clientsClaim: true,
      navigateFallback: null,
      // With goldlens.html stored too, a handout can be made offline.
      maximumFileSizeToCacheInBytes: 5e6,
      // mirror.json and benchmarks/ stay out: a deployment edits them after the build.
      globIgnores: ['benchmarks/**'],
      globPatterns: [
        '**/*.{js,css,html,svg,png,conllu,tsv,wasm}',
        'samples/*.json',
        'catalog/*.tsv',
        'presets/*',
        'benchmark.schema.json',
        'licences.txt',
      ],
    },
    manifest: {
      name: 'Goldlens',
      short_name: 'Goldlens',
      description: 'Score tokenizers, taggers, lemmatizers and dependency parsers on your own device.',
      theme_color: '#0c6b66',
      background_color: '#f8f8f5',
      file_handlers: [
        { action: './', accept: { 'text/plain': ['.conllu', '.conllup', '.conllx', '.conll'] } },
      ],
      icons: [
        { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });

/** Each takes all that it imports. Left alone, what the results share with other pages is cut into dozens of requests. */
const CHUNKS = [
  { name: 'start', tags: ['$initial' as const] },
  { name: 'results', test: /(Output|Experiment)Results?\.svelte$/ },
];

export default defineConfig(({ mode }) => ({
  // Relative addresses let one build run under any sub-path.
  base: './',
  worker: { format: 'es', plugins: () => [licences.collect()] },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    cssCodeSplit: false,
    rolldownOptions: {
      // jsPDF fetches these only to draw HTML and SVG, which it is never asked to.
      external: ['canvg', 'dompurify', 'html2canvas'],
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
  plugins: [
    svelte(),
    licences.collect(),
    licences.write,
    mode === 'single-file' ? singleFile : [contentSecurityPolicy, offlineFile, pwa()],
  ],
}));
