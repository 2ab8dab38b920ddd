<script lang="ts">
  import type { Draft } from '../../../engine/benchmark/draft.ts';
  import { RELEASES, treebankUrl, type Split } from '../../../engine/catalog/addresses.ts';
  import { splitsOf, type Catalog, type Treebank } from '../../../engine/catalog/catalog.ts';
  import Select from '../../widgets/Select.svelte';
  import DraftText from './DraftText.svelte';

  let { draft, split, catalog }: { draft: Draft; split: Split; catalog: Catalog | null } = $props();

  const KINDS = { file: 'A file', url: 'An address', catalog: 'A UD treebank' };
  const EMPTY: Record<string, unknown> = {
    file: '',
    url: '',
    catalog: { repository: '', code: '', release: RELEASES[0] },
  };

  const label = $derived(split === 'test' ? 'Test gold' : 'Development gold');
  const kind = $derived(Object.keys(KINDS).find((key) => draft.at(key).exists) ?? '');
  const [repository, code, release] = $derived(
    ['repository', 'code', 'release'].map((key) => draft.at('catalog').at(key).text),
  );
  const treebanks = $derived(catalog?.treebanks.filter((each) => splitsOf(each).includes(split)) ?? []);
  const repositories = $derived(new Set([repository, ...treebanks.map((each) => each.repository)]));
  const treebankOf = (name: string): Treebank | undefined =>
    treebanks.find((each) => each.repository === name);
  const releases = $derived(RELEASES.filter((each) => treebankOf(repository)?.releases.has(each) ?? true));

  function chooseKind(chosen: string): void {
    draft.set(chosen ? { [chosen]: EMPTY[chosen] } : undefined);
  }

  /** Another entry is another file, so its checksum takes the old one's place. */
  function chooseEntry(name: string, wanted: string): void {
    const known = treebankOf(name)?.releases;
    const version = !known || known.has(wanted) ? wanted : RELEASES[0];
    const itsCode = known?.get(version)?.code ?? code;
    draft.assign({
      catalog: { repository: name, code: itsCode, release: version },
      sha256: catalog?.checksums.get(treebankUrl(name, version, itsCode, split))?.sha256,
    });
  }
</script>

<div class="stack tight" role="group" aria-label={label}>
  <Select
    {label}
    look="above"
    none={split === 'dev' || !kind ? 'None' : undefined}
    options={KINDS}
    value={kind}
    onchange={chooseKind}
  />
  {#if kind === 'file'}
    <DraftText label="File name" draft={draft.at('file')} placeholder="{split}.conllu" />
  {:else if kind === 'url'}
    <DraftText label="Address" draft={draft.at('url')} placeholder="https://" />
  {:else if kind === 'catalog'}
    <Select
      label="Treebank"
      look="above"
      options={[...repositories].map((id) => ({ id, name: id || 'Choose one' }))}
      value={repository}
      onchange={(name) => chooseEntry(name, release)}
    />
    <Select
      label="Release"
      look="above"
      options={[...new Set([...releases, release])]}
      value={release}
      onchange={(wanted) => chooseEntry(repository, wanted)}
    />
  {/if}
  {#if kind}<DraftText label="SHA-256 checksum" draft={draft.at('sha256')} optional />{/if}
</div>
