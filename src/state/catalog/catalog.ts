import { parseCatalog, type Catalog } from '../../engine/catalog/catalog.ts';
import { fetchAppFile } from '../app/app-files.ts';

async function fetchTable(name: string): Promise<string> {
  return (await fetchAppFile(`catalog/${name}.tsv`, 'The catalog')).text();
}

/** The catalog is among the app's own files, so this asks no outside host. */
export async function fetchCatalog(): Promise<Catalog> {
  return parseCatalog(
    ...(await Promise.all([fetchTable('treebanks'), fetchTable('checksums'), fetchTable('releases')])),
  );
}
