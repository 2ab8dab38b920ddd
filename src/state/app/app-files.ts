/** The text of the app's own files, by path. Only the single file has this block. */
const block = document.getElementById('app-files');

/** Whether the app runs as `goldlens.html`, which has no file beside it. */
export const IS_SINGLE_FILE = block !== null;
export const SINGLE_FILE = 'goldlens.html';

const embedded: Record<string, string> = JSON.parse(block?.textContent ?? '{}');
const addresses: Record<string, string> = {};

/** The address of one of the app's own files. */
export function appFile(path: string): string {
  if (!IS_SINGLE_FILE) return path;
  const type = path.endsWith('.svg') ? 'image/svg+xml' : 'text/plain;charset=utf-8';
  return (addresses[path] ??= URL.createObjectURL(new Blob([embedded[path]], { type })));
}

/** Fetches one of the app's own files. `what` names it to the user, as in "The sample". */
export async function fetchAppFile(path: string, what: string): Promise<Response> {
  const response = await fetch(appFile(path)).catch(() => null);
  if (response?.ok) return response;
  throw new Error(`${what} could not be loaded. Connect once, so that the app can store it for offline use.`);
}

/** The text of `goldlens.html` as it was built. A page opened from disk cannot read itself, but has its parts. */
export async function singleFileText(): Promise<string> {
  if (!IS_SINGLE_FILE) return (await fetchAppFile(SINGLE_FILE, 'The offline file')).text();
  const parts = [...document.querySelectorAll('[data-part]')].map((part) => part.outerHTML);
  return `<!doctype html>\n<html lang="en">\n${parts.join('\n')}\n`;
}
