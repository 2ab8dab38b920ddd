import type { JSONContent } from '@tiptap/core';
import type { MarkdownManager } from '@tiptap/markdown';
import { createDialect } from './dialect.ts';

/** Stands for an escaped character while the library writes, since it would escape the backslash. */
const ESCAPE = '\ue000';

/** The library escapes what would be markup within a line, but not what would be at its start. */
function escapeLineStarts(text: string): string {
  return text
    .replace(/^( {0,3})([#=|+-])/gm, `$1${ESCAPE}$2`)
    .replace(/^( {0,3}\d+)([.)](?:\s|$))/gm, `$1${ESCAPE}$2`)
    .replace(/^(?: {4,}|\t)\s*/gm, '');
}

function escaped(node: JSONContent): JSONContent {
  if (node.type === 'codeBlock' || !node.content) return node;
  const content = node.content.map((child, i, all) => {
    if (child.text === undefined) return escaped(child);
    if (child.marks?.some(({ type }) => type === 'code')) return child;
    const startsLine = i === 0 || all[i - 1].type === 'hardBreak';
    return {
      ...child,
      text: startsLine ? escapeLineStarts(child.text) : escapeLineStarts(`x${child.text}`).slice(1),
    };
  });
  return { ...node, content };
}

function writeBlock(manager: MarkdownManager, node: JSONContent): string {
  const text = node.content?.[0]?.text ?? '';
  // The library's fence is always three backticks, which the code itself may hold.
  if (node.type === 'codeBlock' && text.includes('```')) {
    const fence = '`'.repeat(1 + Math.max(...(text.match(/`+/g) ?? []).map(({ length }) => length)));
    return `${fence}${node.attrs?.language ?? ''}\n${text}\n${fence}`;
  }
  return manager
    .serialize({ type: 'doc', content: [escaped(node)] })
    .replaceAll(ESCAPE, '\\')
    .trim();
}

/**
 * Gives the way to write an edited page as Markdown. Each block that was not edited comes back exactly as it
 * stands in `original`, with the blank lines and link definitions that follow it.
 */
export function markdownWriter(
  manager: MarkdownManager,
  original: string,
  normalise: (document: JSONContent) => JSONContent = (document) => document,
): (edited: JSONContent) => string {
  const blocksOf = ({ content = [] }: JSONContent): string[] =>
    content.map((node) => writeBlock(manager, node)).filter(Boolean);
  const tokens = createDialect().lexer(original);
  const definitions = Object.entries(tokens.links).map(
    ([label, { href, title }]) => `[${label}]: <${href}>${title ? ` ${JSON.stringify(title)}` : ''}`,
  );
  const sources: { written: string; raw: string }[] = [];
  for (const { type, raw } of tokens) {
    const last = sources.at(-1);
    if (last && (type === 'space' || type === 'def')) last.raw += raw;
    else
      sources.push({
        written: blocksOf(normalise(manager.parse([raw, ...definitions].join('\n\n')))).join('\n\n'),
        raw,
      });
  }
  const unedited = blocksOf(normalise(manager.parse(original))).join('\n\n');

  return (edited) => {
    const blocks = blocksOf(edited);
    if (blocks.join('\n\n') === unedited) return original;
    let text = '';
    let next = 0;
    for (const written of blocks) {
      const later = sources.findIndex((source, i) => i >= next && source.written === written);
      const at = later >= 0 ? later : sources.findIndex((source) => source.written === written);
      const follows = at === next && text.endsWith(sources[at - 1]?.raw ?? '');
      if (text && !follows) text = text.replace(/\n*$/, '\n\n');
      text += sources[at]?.raw ?? written;
      if (at >= 0) next = at + 1;
    }
    const { links } = createDialect().lexer(text);
    const lost = definitions.filter((_, i) => !Object.hasOwn(links, Object.keys(tokens.links)[i]));
    return `${[text.trimEnd(), ...lost].join('\n\n')}\n`;
  };
}
