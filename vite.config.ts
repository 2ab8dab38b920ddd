import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  // Relative addresses let one build run under any sub-path.
  base: './',
  worker: { format: 'es' },
  build: { outDir: 'dist/app', target: 'es2023' },
  plugins: [
    svelte(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        cacheId: 'goldlens',
        clientsClaim: true,
        navigateFallback: null,
        // mirror.json and benchmarks/ stay out: a deployment edits them after the build.
        globIgnores: ['benchmarks/**'],
        globPatterns: [
          '**/*.{js,css,html,svg,png,conllu,wasm}',
          'catalog/*.tsv',
          'presets/*',
          'benchmark.schema.json',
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
    }),
  ],
});
