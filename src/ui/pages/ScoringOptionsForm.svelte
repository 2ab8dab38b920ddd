<script lang="ts">
  import { withLabelMap, withSharedLabelMap } from '../../engine/experiment/roles.ts';
  import type { Pair } from '../../engine/experiment/setup.ts';
  import { counted } from '../../engine/primitives/numbers.ts';
  import { PENN_TO_UPOS, readLabelMap, type LabelMap } from '../../engine/scoring/labels/label-map.ts';
  import type { Report } from '../../engine/scoring/report/report.ts';
  import type { PickedFile } from '../../services/files.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import Banner from '../widgets/Banner.svelte';
  import Checkbox from '../widgets/Checkbox.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Section from '../widgets/Section.svelte';

  interface Props {
    /** A label map is for the one system called `name`. Without a pair it is for all, as gold's class ids need. */
    pair?: Pair;
    name?: string;
    /** Where the pair has been scored, they show which options could change a score. */
    metrics?: Report['metrics'];
    /** Only a map can help with class ids. */
    isForIds?: boolean;
  }

  let { pair, name = 'all systems', metrics, isForIds }: Props = $props();
  const { options } = $derived(pair ?? workspace.setup);
  const goldHas = (metric: 'UPOS' | 'XPOS' | 'UAS'): boolean =>
    !isForIds && metrics?.[metric].status !== 'not-annotated';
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
  {#if !isForIds}
    <div class="stack tight">
      <Checkbox
        label="Fix the letter case of labels, so that {goldHas('UAS')
          ? 'ROOT counts as root'
          : 'they are spelled as in gold'}"
        checked={options.fixLabelCase}
        onchange={(fixLabelCase) => workspace.setOptions({ fixLabelCase })}
      />
      {#if goldHas('UAS') || options.multipleRootsOkay}
        <Checkbox
          label="Allow several roots in a sentence"
          checked={options.multipleRootsOkay}
          onchange={(multipleRootsOkay) => workspace.setOptions({ multipleRootsOkay })}
        />
      {/if}
    </div>
  {/if}
  <div class="row">
    {#if options.labelMap}
      <p>A label map of {counted(options.labelMap.length, 'pair')} is in use for <bdi>{name}</bdi>.</p>
      <button class="button" onclick={() => onmap(undefined)}>Remove the map</button>
    {:else}
      {#if goldHas('UPOS') || goldHas('XPOS')}
        <button class="button" onclick={() => onmap(PENN_TO_UPOS)}> Map Penn Treebank tags to UPOS </button>
      {/if}
      <FileButton label="Load a label map" onfiles={loadMap} />
      <p class="note">
        Two columns, a label and the one to score it as, or a model’s config.json. A map applies to <bdi>
          {name}
        </bdi>{pair ? ' alone' : ''}.
      </p>
    {/if}
  </div>
  {#if problem}<Banner tone="error">{problem}</Banner>{/if}
</Section>
