import { gzipSync } from 'fflate';
import * as v from 'valibot';
import { gunzip } from '../input/archives/inflate.ts';
import { encodeUtf8, previewUtf8 } from '../primitives/utf8.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { MAX_EXAMPLE_CHARACTERS, textOfAnnotation, type Annotation, type Example } from './example.ts';

/** A link is this prefix, then the example as JSON, gzipped and in base64url. Gzip's CRC shows any damage. */
const PREFIX = '1.';
const MAX_LINK_CHARACTERS = 20_000;
export const MAX_QUESTION_CHARACTERS = 500;

export interface Shared extends Example {
  question?: string;
}

const label = v.optional(v.pipe(v.string(), v.maxLength(MAX_EXAMPLE_CHARACTERS)));
const word = v.object({
  form: label,
  upos: label,
  xpos: label,
  lemma: label,
  feats: label,
  deprel: label,
  head: v.optional(v.pipe(v.number(), v.integer(), v.minValue(-1))),
});
const token = v.object({
  form: v.pipe(v.string(), v.regex(/\S/)),
  words: v.pipe(v.array(word), v.minLength(1), v.maxLength(20)),
  glued: v.optional(v.boolean()),
  opens: v.optional(v.boolean()),
});
const side = v.pipe(
  v.array(token),
  v.check((tokens: Annotation) => textOfAnnotation(tokens).length <= MAX_EXAMPLE_CHARACTERS),
);
const SHARED = v.object({
  gold: side,
  system: side,
  question: v.optional(v.pipe(v.string(), v.maxLength(MAX_QUESTION_CHARACTERS))),
});

export function encodeLink(shared: Shared): string {
  const json = JSON.stringify(shared, (_, value: unknown) => (value === false ? undefined : value));
  const binary = Array.from(gzipSync(encodeUtf8(json), { mtime: 0 }), (byte) =>
    String.fromCharCode(byte),
  ).join('');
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
