/** Every address of a released treebank file starts with this. A mirror stands in for it. */
export const PUBLIC_ROOT = 'https://raw.githubusercontent.com/UniversalDependencies/';

/** The releases of UD version 2, newest first. They are text: 2.10 is not 2.1. */
export const RELEASES: readonly string[] = Array.from({ length: 19 }, (_, i) => `2.${18 - i}`);

export const SPLITS = ['dev', 'test'] as const;
export type Split = (typeof SPLITS)[number];

export interface TreebankFile {
  repository: string;
  release: string;
  code: string;
  split: Split;
}

export function treebankUrl(
  repository: string,
  release: string,
  code: string,
  split: Split | 'train',
): string {
  // The test files of 2.0 were kept back for a shared task, and came out under a tag of their own.
  const tag = release === '2.0' && split === 'test' ? 'r2.0-test' : `r${release}`;
  return `${PUBLIC_ROOT}${repository}/${tag}/${code}-ud-${split}.conllu`;
}

/** The inverse of `treebankUrl`, for dev and test files. */
export function treebankFileAt(url: string): TreebankFile | null {
  if (!url.startsWith(PUBLIC_ROOT)) return null;
  const match = /^([^/]+)\/r([\d.]+)(?:-test)?\/([^/]+)-ud-(dev|test)\.conllu$/.exec(
    url.slice(PUBLIC_ROOT.length),
  );
  return match && { repository: match[1], release: match[2], code: match[3], split: match[4] as Split };
}

const MODEL_ROOT = 'https://huggingface.co/';
const TOKENIZER_PATH = '/resolve/main/tokenizer.json';

/** A model's name on Hugging Face, from the name itself or the address of one of its pages. */
export function modelIn(text: string): string | null {
  const name = text.trim().replace(MODEL_ROOT, '');
  return /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:\/|\/(?:tree|blob|resolve)\/main\b.*)?$/.exec(name)?.[1] ?? null;
}

export const tokenizerUrl = (model: string): string => MODEL_ROOT + model + TOKENIZER_PATH;
export const isTokenizerUrl = (url: string): boolean =>
  url.startsWith(MODEL_ROOT) && url.endsWith(TOKENIZER_PATH);

/** The key of `mirror.json` that may stand in for an address, and the start that it replaces. */
export function mirrorFor(url: string): [key: string, root: string] | null {
  if (isTokenizerUrl(url)) return ['models', MODEL_ROOT];
  return url.startsWith(PUBLIC_ROOT) ? ['treebanks', PUBLIC_ROOT] : null;
}

/** The page that holds a treebank's authors, licence and files. */
export function sourceUrl(repository: string): string {
  return `https://github.com/UniversalDependencies/${repository}`;
}

/** The file itself, for a link to a page that shows it. Such pages cannot be read from another site. */
export function directUrl(url: string): string {
  return url
    .trim()
    .replace(/#.*/, '')
    .replace(
      /^https?:\/\/(?:www\.)?github\.com\/([^/]+\/[^/]+)\/(?:blob|raw)\/([^?]+).*$/i,
      'https://raw.githubusercontent.com/$1/$2',
    )
    .replace(/^(https:\/\/huggingface\.co\/(?:datasets\/)?[^/]+\/[^/]+)\/blob\//i, '$1/resolve/');
}

/** Where GitHub or Hugging Face keeps the content of a file whose address gave a Git LFS pointer. */
export function lfsContentUrl(url: string): string | null {
  const content = url
    .replace(/^https:\/\/raw\.githubusercontent\.com\//, 'https://media.githubusercontent.com/media/')
    .replace(/^(https:\/\/huggingface\.co\/(?:datasets\/)?[^/]+\/[^/]+)\/raw\//, '$1/resolve/');
  return content === url ? null : content;
}

/** Browsers keep an https page from fetching over plain http, except from the same computer. */
export function isMixedContent(pageUrl: string, url: string): boolean {
  const local = /^http:\/\/(([^/]+\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?\//;
  return pageUrl.startsWith('https:') && url.startsWith('http:') && !local.test(url);
}
