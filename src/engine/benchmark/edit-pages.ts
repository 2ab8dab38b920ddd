import { editYaml, type Edit } from './edit-yaml.ts';
import { DEFAULT_PAGES, pagesOf, type Page } from './pages.ts';
import { parseConfig } from './parse-config.ts';
import type { Config } from './model.ts';

/** A page as its editor has it. */
export interface PageEdit {
  /** A new page has the index after the last. */
  index: number;
  /** The title and the text that the stored page had when its editor was opened. */
  from?: string;
  base?: string;
  page: Page;
}

/** Each line with the blank ones before it, under a key that tells repeats apart. */
function linesOf(text: string): Map<string, string> {
  const seen = new Map<string, number>();
  return new Map(
    (`\n\n${text}`.match(/\n+[^\n]+/g) ?? []).map((line) => {
      const content = line.trim();
      seen.set(content, (seen.get(content) ?? 0) + 1);
      return [`${seen.get(content)} ${content}`, line];
    }),
  );
}

/** Makes the changes from `base` to `mine` in `theirs`. Of a line that both changed, both versions stay. */
function mergeText(base: string, mine: string, theirs: string): string {
  if (theirs === base || theirs === mine) return mine;
  const [before, own, other] = [base, mine, theirs].map(linesOf);
  const places = new Map([...before.keys()].map((key, place) => [key, place]));
  /** For each line, the place in `base` of the last line up to it that `base` has. */
  const anchorsOf = (lines: Map<string, string>): Map<string, number> => {
    let last = -1;
    return new Map([...lines.keys()].map((key) => [key, (last = places.get(key) ?? last)]));
  };
  const [keys, anchors] = [[...other.keys()], anchorsOf(other)];
  let at = 0;
  for (const [key, anchor] of anchorsOf(own)) {
    if (other.has(key)) at = keys.indexOf(key) + 1;
    else if (!before.has(key)) {
      while (at < keys.length && !own.has(keys[at]) && (anchors.get(keys[at]) ?? 0) <= anchor) at++;
      keys.splice(at++, 0, key);
    }
  }
  const kept = keys.filter((key) => own.has(key) || !before.has(key));
  return `${kept.map((key) => other.get(key) ?? own.get(key)).join('')}\n`.replace(/^\n+/, '');
}

/** The other default pages are only named in the file, and so go on following the setup. */
function withEntry(yaml: string, config: Config, index: number, page: Page | undefined): string {
  const defaults: Edit[] = config.pages ? [] : [[['pages'], DEFAULT_PAGES]];
  return editYaml(yaml, ...defaults, [['pages', index], page]);
}

export function withoutPage(yaml: string, config: Config, index: number): string {
  return withEntry(yaml, config, index, undefined);
}

/** Where the edited page is now, since it may have been moved or renamed. If it is gone, it becomes a new one. */
export function placeOf(pages: readonly Page[], { index, from, base, page }: PageEdit): number {
  if (from !== undefined && pages[index]?.title === from) return index;
  const signs: ((each: Page) => boolean)[] = [
    ({ title }) => title === from,
    ({ title, text }) => title === page.title && (from !== undefined || text === page.text),
    ({ text }) => !!text && text === base,
  ];
  return signs.map((sign) => pages.findIndex(sign)).find((place) => place >= 0) ?? pages.length;
}

/** Saves a page into a benchmark's file, and keeps what has been changed in it since its editor was opened. */
export function withPage(yaml: string, edit: PageEdit): string {
  const parsed = parseConfig(yaml);
  if (!parsed.ok) return yaml;
  const pages = pagesOf(parsed.config);
  const index = placeOf(pages, edit);
  const stored = pages.at(index);
  if (!stored) return withEntry(yaml, parsed.config, index, edit.page);
  const title = edit.page.title === edit.from ? stored.title : edit.page.title;
  const text = mergeText(edit.base ?? stored.text, edit.page.text, stored.text);
  return title === stored.title && text === stored.text
    ? yaml
    : withEntry(yaml, parsed.config, index, { title, text });
}
