<script lang="ts">
  import { withLabelMap, withSharedLabelMap } from '../../engine/experiment/roles.ts';
  import type { Pair } from '../../engine/experiment/setup.ts';
  import { counted } from '../../engine/primitives/numbers.ts';
  import { PENN_TO_UPOS, readLabelMap, type LabelMap } from '../../engine/scoring/labels/label-map.ts';
  import type { PickedFile } from '../../services/files.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import Banner from '../widgets/Banner.svelte';
  import Checkbox from '../widgets/Checkbox.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Section from '../widgets/Section.svelte';

  /** A label map is for the one system called `name`. Without a pair it is for all, as gold's class ids need. */
  let { pair, name = 'all systems' }: { pair?: Pair; name?: string } = $props();
  const { options } = $derived(pair ?? workspace.setup);
  let problem = $state<string | null>(null);

  function onmap(map: LabelMap | undefined): void {
    const ref = pair?.system;
    problem = null;
    workspace.change((setup) => (ref ? withLabelMap(setup, ref, map) : withSharedLabelMap(setup, map)));
  }

  async function loadMap([{ name: path, blob }]: PickedFile[]): Promise<void> {
    try {
      const bytes = new Uint8Array(await blob.slice(0, 1 << 22).arrayBuffer());
      if (bytes.length < blob.size) throw new Error('it is far larger than a list of labels.');
      onmap(readLabelMap(bytes));
    } catch (error) {
      problem = `${path} cannot be used as a label map: ${(error as Error).message}`;
    }
  }
</script>

<Section
  title="Scoring options"
  note="Labels are never changed unless you ask. Each option is recorded in the signature."
>
  <div class="stack tight">
    <Checkbox
      label="Fix the letter case of labels, so that ROOT counts as root"
      checked={options.fixLabelCase}
      onchange={(fixLabelCase) => workspace.setOptions({ fixLabelCase })}
    />
    <Checkbox
      label="Allow several roots in a sentence"
      checked={options.multipleRootsOkay}
      onchange={(multipleRootsOkay) => workspace.setOptions({ multipleRootsOkay })}
    />
  </div>
  <div class="row">
    {#if options.labelMap}
      <p>A label map of {counted(options.labelMap.length, 'pair')} is in use for <bdi>{name}</bdi>.</p>
      <button class="button" onclick={() => onmap(undefined)}>Remove the map</button>
    {:else}
      <button class="button" onclick={() => onmap(PENN_TO_UPOS)}> Map Penn Treebank tags to UPOS </button>
      <FileButton label="Load a label map" onfiles={loadMap} />
      <p class="note">
        Two columns: a label, and the one to score it as. A map applies to <bdi>{name}</bdi>{pair
          ? ' alone'
          : ''}.
      </p>
    {/if}
  </div>
  {#if problem}<Banner tone="error">{problem}</Banner>{/if}
</Section>
