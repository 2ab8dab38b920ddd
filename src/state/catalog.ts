import { parseCatalog, type Catalog } from '../engine/catalog/catalog.ts';

async function fetchTable(name: string): Promise<string> {
  const response = await fetch(`catalog/${name}.tsv`).catch(() => null);
  if (!response?.ok)
    throw new Error(
      'The catalog could not be loaded. Connect once, so that the app can store it for offline use.',
    );
  return response.text();
}

/** The catalog is among the app's own files, so this asks no outside host. */
export async function fetchCatalog(): Promise<Catalog> {
  return parseCatalog(...(await Promise.all([fetchTable('treebanks'), fetchTable('checksums')])));
}
