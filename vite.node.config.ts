import { defineConfig } from 'vite';

/** The command and the library, bundled so that the package has no dependencies to install. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        'reader-thread': 'src/cli/reader-thread.ts',
        index: 'src/engine/index.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
