import { defineConfig } from 'vite';
import { bundledLicences } from './scripts/bundled-licences.js';

const licences = bundledLicences();

/** The command and the library, bundled so that the package has no dependencies to install. */
export default defineConfig({
  publicDir: false,
  plugins: [licences.collect(), licences.write],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        'reader-thread': 'src/cli/reader-thread.ts',
        'compare-thread': 'src/cli/compare-thread.ts',
        index: 'src/engine/index.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
