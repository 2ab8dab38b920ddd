import { decodeLink } from '../../engine/playground/link.ts';

/** The parameters of a link to `path` in pasted text. Mail may have broken and quoted its lines, and words may follow. */
export function linkParametersIn(text: string, path: string): Record<string, string> | null {
  let parameters: Record<string, string> = {};
  let joined = '';
  for (const piece of text.split(/[\s>]+/)) {
    joined += piece;
    const query = joined.split(`#${path}?`)[1]?.match(/^[\w.=&%*+-]+/)?.[0];
    parameters = Object.fromEntries(new URLSearchParams(query?.replace(/\.$/, '')));
    if (parameters.e && 'shared' in decodeLink(parameters.e)) break;
  }
  return parameters.e ? parameters : null;
}
