import { createHash } from 'node:crypto';
import { STYLE } from '../src/engine/export/html.ts';

export const hashSource = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The page's Content Security Policy. `own` is where its workers and other files come from. */
export function contentPolicy({ script, style, own }) {
  return [
    "default-src 'none'",
    `script-src ${script}`,
    // The hash lets the preview of an HTML report, which inherits this policy, keep its style sheet.
    `style-src ${style} ${hashSource(STYLE)}`,
    "img-src 'self' blob: data:",
    // The user may load gold from any address.
    `connect-src ${own} https: http:`,
    `worker-src ${own.split(' ')[0]}`,
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
