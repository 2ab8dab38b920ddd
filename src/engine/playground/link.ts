import { gzipSync } from 'fflate';
import { gunzip } from '../input/archives/inflate.ts';
import { encodeUtf8, previewUtf8 } from '../primitives/utf8.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { ANNOTATION } from './example.ts';
import * as v from 'valibot';

/** A link is this prefix, then the example as JSON, gzipped and in base64url. Gzip's CRC shows any damage. */
const PREFIX = '1.';
const MAX_LINK_CHARACTERS = 20_000;
export const MAX_QUESTION_CHARACTERS = 500;

const SHARED = v.object({
  gold: ANNOTATION,
  system: ANNOTATION,
  question: v.optional(v.pipe(v.string(), v.maxLength(MAX_QUESTION_CHARACTERS))),
});
export type Shared = v.InferOutput<typeof SHARED>;

export function encodeLink(shared: Shared): string {
  const json = JSON.stringify(shared, (_, value: unknown) => (value === false ? undefined : value));
  const binary = String.fromCharCode(...gzipSync(encodeUtf8(json), { mtime: 0 }));
  return PREFIX + btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function decodeLink(code: string): { shared: Shared } | { problem: string } {
  if (/^\d+\./.test(code) && !code.startsWith(PREFIX))
    return { problem: 'This link was made by a newer Goldlens. Update the app, then open it again.' };
  try {
    if (!code.startsWith(PREFIX) || code.length > MAX_LINK_CHARACTERS) throw new RangeError('not a link');
    const bytes = Uint8Array.from(
      atob(code.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/')),
      (character) => character.charCodeAt(0),
    );
    return { shared: v.parse(SHARED, JSON.parse(previewUtf8(gunzip(bytes, new ProblemLog('gold'))))) };
  } catch {
    return {
      problem: 'This link is damaged: it was probably cut short when it was copied. Ask for it again.',
    };
  }
}
