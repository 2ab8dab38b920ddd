import { toJsonSchema } from '@valibot/to-json-schema';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from './run.js';

// Vite loads the TypeScript, which the oldest supported Node cannot.
const { module } = await runnerImport(join(ROOT, 'src/engine/benchmark/config-schema.ts'));
const schema = { title: 'Goldlens benchmark', ...toJsonSchema(module.CONFIG) };
writeFileSync(join(ROOT, 'public/benchmark.schema.json'), `${JSON.stringify(schema, null, 2)}\n`);
