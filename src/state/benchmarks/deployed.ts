import * as v from 'valibot';
import { appFile } from '../app/app-files.ts';
import { fetchFile } from '../catalog/fetch-file.ts';
import type { FileSource } from './opener.svelte.ts';

export const DEPLOYED_INDEX = 'benchmarks/index.json';

/** A benchmark that lies beside the app. */
export interface Deployed {
  url: string;
  title: string;
  description?: string;
}

const PATH = v.pipe(v.string(), v.nonEmpty());
/** `file` is relative to the index. A bare path stands for an entry with only that. */
const ENTRY = v.union([
  PATH,
  v.object({ file: PATH, title: v.optional(v.string()), description: v.optional(v.string()) }),
]);
const INDEX = v.pipe(v.string(), v.parseJson(), v.array(ENTRY));

async function fetchIndex(url: URL): Promise<string | null> {
  const response = await fetch(url, { cache: 'no-store' });
  // Some servers answer for a missing file with a page.
  return response.ok && !response.headers.get('Content-Type')?.startsWith('text/html')
    ? response.text()
    : null;
}

/** Empty when offline or there is no index. Null if the index has a mistake. */
export async function listDeployed(): Promise<Deployed[] | null> {
  const index = new URL(appFile(DEPLOYED_INDEX), location.href);
  const text = navigator.onLine ? await fetchIndex(index).catch(() => null) : null;
  const read = v.safeParse(INDEX, text ?? '[]');
  if (!read.success) return null;
  const entries = read.output.map((entry) => (typeof entry === 'string' ? { file: entry } : entry));
  const isAddress = (file: string): boolean =>
    URL.canParse(file, index) && /^https?:$/.test(new URL(file, index).protocol);
  if (!entries.every(({ file }) => isAddress(file))) return null;
  return entries.map(({ file, title, description }) => ({
    url: new URL(file, index).href,
    title: title || file,
    description,
  }));
}

export function fetchDeployed({ url }: Deployed): FileSource {
  const name = new URL(url).pathname.split('/').at(-1) ?? '';
  return async (context) => [{ name, blob: await fetchFile({ source: url, url }, context) }];
}
