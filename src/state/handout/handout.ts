import type { ReadOptions } from '../../engine/input/read-options.ts';
import { fileSize } from '../../engine/primitives/numbers.ts';
import type { PickedFile } from '../../services/files.ts';
import { singleFileText } from '../app/app-files.ts';
import type { Parameters } from '../app/route.svelte.ts';

/** A handout is `goldlens.html` with one more block of data. Only the app in the same file ever reads that block. */

const BLOCK = 'handout';
/** A browser parses all of a page before it shows it. */
const MAX_BYTES = 200e6;

/** `data` is the gzipped content, as a data address. */
export interface EmbeddedFile {
  name: string;
  data: string;
}

/** A lab's files are its gold, and then its training file if it has one. */
export interface HandedOutFiles {
  kind: 'gold' | 'lab';
  files: (EmbeddedFile & { reading: ReadOptions & { extension?: string } })[];
}

export type Handout = { title: string } & (
  | HandedOutFiles
  | { kind: 'pack'; file: EmbeddedFile }
  | { kind: 'example'; parameters: Parameters }
);

/** What this page holds, if it is a handout. */
export const HANDOUT: Handout | null = JSON.parse(document.getElementById(BLOCK)?.textContent ?? 'null');

export function checkHandoutSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new Error(
      `A handout holds up to ${fileSize(MAX_BYTES)}, and this is ${fileSize(bytes)}. Hand the data out beside the app instead.`,
    );
}

export async function embedded({ name, blob }: PickedFile): Promise<EmbeddedFile> {
  const packed = await new Response(blob.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(packed);
  });
  return { name, data: reader.result as string };
}

export async function extracted({ name, data }: EmbeddedFile): Promise<PickedFile> {
  try {
    const packed = await (await fetch(data)).blob();
    return {
      name,
      blob: await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).blob(),
    };
  } catch (cause) {
    throw new Error(`This handout is damaged: ${name} cannot be unpacked. Ask for another copy.`, { cause });
  }
}

export async function handoutFile(handout: Handout): Promise<Blob> {
  // With no "<" in it, nothing can end the block or start a comment.
  const json = JSON.stringify(handout).replaceAll('<', '\\u003c');
  const block = `<script type="application/json" id="${BLOCK}">${json}</script>\n`;
  return new Blob([await singleFileText(), block], { type: 'text/html' });
}
