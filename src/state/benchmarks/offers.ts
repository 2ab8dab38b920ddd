import * as v from 'valibot';
import { baseName } from '../../engine/primitives/file-names.ts';
import { appFile, fetchAppFile } from '../app/app-files.ts';
import { fetchFile } from '../catalog/fetch-file.ts';
import type { FileSource } from './opener.svelte.ts';

export const DEPLOYED_INDEX = 'benchmarks/index.json';

/** A benchmark file that comes with the app, or lies beside it at `url`. */
export interface Offer {
  title: string;
  description?: string;
  source: FileSource;
  url?: string;
}

/** Presets are among the app's own files, so they ask no outside host. */
function preset(title: string, description: string): Offer {
  const name = `presets/${title.toLowerCase()}.yaml`;
  const source: FileSource = async () => [
    { name, blob: await (await fetchAppFile(name, 'The preset')).blob() },
  ];
  return { title, description, source };
}

export const PRESETS = [
  preset(
    'NLPre-PL',
    'Polish, in the Morfeusz and UD tagsets, with the paper’s published rows. The paper names no release of PDB-UD, so we use 2.9. The Hugging Face addresses of NKJP1M are untried; you can always supply the files.',
  ),
  preset('NLPre-GA', 'Irish: all 13 tasks on UD_Irish-IDT 2.9.'),
  preset('NLPre-ZH', 'Chinese: all 13 tasks on UD_Chinese-GSD 2.9.'),
];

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
export async function listDeployed(): Promise<Offer[] | null> {
  const index = new URL(appFile(DEPLOYED_INDEX), location.href);
  const text = navigator.onLine ? await fetchIndex(index).catch(() => null) : null;
  const read = v.safeParse(INDEX, text ?? '[]');
  if (!read.success) return null;
  const entries = read.output.map((entry) => (typeof entry === 'string' ? { file: entry } : entry));
  const isAddress = (file: string): boolean =>
    URL.canParse(file, index) && /^https?:$/.test(new URL(file, index).protocol);
  if (!entries.every(({ file }) => isAddress(file))) return null;
  return entries.map(({ file, title, description }) => {
    const { href: url, pathname } = new URL(file, index);
    const source: FileSource = async (context) => [
      { name: baseName(pathname), blob: await fetchFile({ source: url, url }, context) },
    ];
    return { title: title || file, description, source, url };
  });
}
