import { isTokenizerUrl, treebankFileAt } from './addresses.ts';

/** Why a download failed, and what to do about it. */
export const DOWNLOAD_FAILURES = {
  address: 'This is not a web address. Give one that starts with https:// or http://.',
  password: 'An address cannot carry a user name or password. Fetch the file by hand.',
  offline: 'This device is offline. Connect, then try again. Stored files work without a network.',
  unreachable: 'The host could not be reached. Check the connection and the address.',
  crossOrigin: 'The host does not let other sites read its files (CORS).',
  mixedContent: 'This page is on https, so the browser blocks a plain http address. Use an https one.',
  cutShort: 'The download was cut short before the end of the file.',
  empty: 'The host sent an empty file.',
  webPage: 'The host sent a web page, not the file. It may be a preview, or a network’s sign-in page.',
  lfsPointer: 'The host sent a Git LFS pointer, not the file.',
  checksum: 'The file does not match its known checksum: it was changed, or damaged on the way.',
  tooLarge: 'The file is past the download limit of 500 MiB.',
  severalFiles:
    'The archive holds several files that are scored separately. Drop it on the first page instead.',
  mirror:
    'This site’s mirror.json is not valid, so it is unknown where to download from. Tell whoever runs the site.',
} as const;

function notFoundHint(url: string): string {
  if (isTokenizerUrl(url))
    return 'Check the model’s name. If it has only a SentencePiece .model, download that file and drop it here.';
  const file = treebankFileAt(url);
  if (!file) return 'Check the address.';
  return file.split === 'dev'
    ? 'Many small treebanks have no dev file: try test.'
    : 'Check that this release has the treebank under this code.';
}

/** For an HTTP status that is not a success. `url` is the public address. */
export function explainStatus(status: number, url: string): string {
  if (status === 404) return `The host has no such file (404). ${notFoundHint(url)}`;
  if (isTokenizerUrl(url) && (status === 401 || status === 403))
    return `This model is gated or private, or its name is misspelt (${status}). Sign in on its page, accept its terms, download tokenizer.json and drop it here.`;
  if (status === 429 && !isTokenizerUrl(url))
    return 'The host has had too many requests from this network (429). GitHub’s limit can last an hour, and a class shares it. Try later or from another network, or get the file from someone who has it.';
  if (status === 401 || status === 403)
    return `The host refuses access (${status}). The file may need a sign-in.`;
  return `The host answered with an error (${status}).`;
}

/** `content` is where the file itself is, if that is known. */
export function explainPointer(content: string | null): string {
  const remedy = content ? `The file is at ${content}` : 'Save the file from its page, and drop it here';
  return `${DOWNLOAD_FAILURES.lfsPointer} ${remedy}.`;
}

/** Recognises, by their first characters, what hosts send with a status of success in place of a file. */
export function explainSubstitute(opening: string): string | null {
  if (opening === '') return DOWNLOAD_FAILURES.empty;
  if (opening.startsWith('version https://git-lfs.github.com/spec/')) return DOWNLOAD_FAILURES.lfsPointer;
  const markup = opening.replace(/<\?xml[^>]*>|<!--[^]*?-->/g, '');
  return /^\s*<(!doctype\s+html|html|head|body|meta|script)[\s>]/i.test(markup)
    ? DOWNLOAD_FAILURES.webPage
    : null;
}
