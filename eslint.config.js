import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importDirection } from './scripts/eslint-import-direction.js';

/** In the order of the pipeline. Each may import only those before it. */
const ENGINE = [
  ...['primitives', 'problems', 'corpus', 'input', 'workbook', 'scoring', 'analysis', 'experiment'],
  ...['catalog', 'benchmark', 'library', 'export', 'baselines', 'lab', 'prompts', 'playground'],
];

/** ui → state → bridge, storage; and state, workers, cli → services → engine. `entry` is a file directly in `src`. */
const IMPORTS = {
  layers: {
    entry: ['ui', 'state'],
    ui: ['state', 'lessons', 'engine'],
    lessons: ['engine'],
    state: ['bridge', 'storage', 'services', 'lessons', 'engine'],
    bridge: ['workers'],
    storage: ['engine'],
    workers: ['services'],
    cli: ['services', 'engine'],
    services: ['engine'],
    engine: [],
    kernel: [],
  },
  types: { ui: ['services'], bridge: ['services'] },
  packages: {
    idb: ['storage'],
    comlink: ['bridge', 'workers'],
    svelte: ['entry', 'ui', 'lessons', 'state'],
    node: ['cli'],
  },
  engine: ENGINE,
};

const REPEATABLE = 'The engine gives the same result for the same input: no clock, no unseeded randomness.';

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report', '.cache']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['*.{js,ts}', 'bin/**', 'scripts/**', 'tests/**'],
    languageOptions: { globals: globals.node },
  },
  { files: ['tests/bench/browser.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker finds these, and knows the DOM's types.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{src,workers}/**/*.{ts,svelte}'],
    plugins: { goldlens: { rules: { 'import-direction': importDirection } } },
    rules: {
      'goldlens/import-direction': ['error', IMPORTS],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance'].map((name) => ({ name, message: REPEATABLE })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: REPEATABLE }],
    },
  },
);
