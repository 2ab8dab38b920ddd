import asc from 'assemblyscript/asc';
import { join } from 'node:path';
import { ROOT } from './run.js';

export const KERNEL_MODULE = join(ROOT, 'src/engine/primitives/kernel-binary.ts');

const FLAGS = [
  ...['--optimizeLevel', '3', '--enable', 'simd', '--noAssert', '--uncheckedBehavior', 'always'],
  // Nothing is ever freed: each corpus gets an instance of its own, with memory of these sizes from its host.
  ...[
    '--runtime',
    'stub',
    '--use',
    'abort=',
    '--importMemory',
    '--initialMemory',
    '512',
    '--maximumMemory',
    '32768',
  ],
];

/** The text of the module that carries `src/kernel` as WebAssembly, so that no host has to fetch a file for it. */
export async function compileKernel() {
  let binary;
  const { error, stderr } = await asc.main(
    ['src/kernel/index.ts', '--baseDir', ROOT, '--outFile', 'kernel.wasm', ...FLAGS],
    { writeFile: (_, contents) => void (binary = contents) },
  );
  if (error) throw new Error(stderr.toString());
  return `// Written by \`npm run kernel\` from src/kernel.
export const KERNEL_BASE64: string =
  '${Buffer.from(binary).toString('base64')}';
`;
}
