<script lang="ts">
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import { toTikzDependency, treeOf, treePicture } from '../../../engine/export/tree-formats.ts';
  import SaveImage from '../../widgets/SaveImage.svelte';
  import Select from '../../widgets/Select.svelte';
  import { answersOf } from './drawings.ts';

  let { sentence, names }: { sentence: SentenceDetail; names: string[] } = $props();

  const [gold, ...systems] = $derived(names);
  const choices = $derived([
    ...systems.map((name, system) => ({
      text: `${gold}, with the other arcs of ${name} below`,
      side: 'both' as const,
      system,
    })),
    { text: gold, side: 'gold' as const, system: 0 },
    ...systems.map((text, system) => ({ text, side: 'system' as const, system })),
  ]);
  let chosen = $state(0);
  const { text, side, system } = $derived(choices[chosen] ?? choices[0]);
  const tree = $derived(treeOf(answersOf(sentence)[system].columns, side, sentence.rightToLeft));
</script>

<SaveImage
  text="Save tree"
  title="Sentence {sentence.index + 1}: {text}"
  draw={() => treePicture(tree)}
  latex={{ name: 'tikz-dependency', write: () => toTikzDependency(tree) }}
>
  {#snippet controls()}
    <Select label="Tree" options={choices.map(({ text }, i) => [i, text] as const)} bind:value={chosen} />
  {/snippet}
</SaveImage>
