import { writeFileSync } from 'node:fs';
import { compileKernel, KERNEL_MODULE } from './compile-kernel.js';

writeFileSync(KERNEL_MODULE, await compileKernel());
