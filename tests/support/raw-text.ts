import { readFileSync } from 'node:fs';
import { WRITERS } from '../../src/engine/corpus/writers/writers.ts';
import { read } from './read.ts';

/** A file as the engine saves it as raw text. */
export const rawTextOf = (path: string) =>
  [...WRITERS.text.write(read(readFileSync(path)).sentences)].join('');
