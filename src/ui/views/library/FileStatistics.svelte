<script lang="ts">
  import { isTokenizerFormat } from '../../../engine/input/tokenizer-files.ts';
  import type { FileRecord } from '../../../engine/library/records.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { TAG_LAYERS } from '../../../engine/scoring/metrics/tag-rows.ts';
  import { dateText } from '../../file-labels.ts';
  import type { ViewOptions } from '../../view-options.ts';
  import Chart from '../../widgets/Chart.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import { named } from '../../widgets/options.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import { LAYER_NAMES } from '../../wording.ts';

  let { file, view }: { file: FileRecord; view: ViewOptions } = $props();

  const LAYERS = {
    lemma: 'lemmas',
    upos: 'UPOS',
    xpos: 'XPOS',
    feats: 'features',
    head: 'heads',
    deprel: 'relations',
    deps: 'enhanced edges',
    spans: 'spans',
  };

  const { statistics } = $derived(file);
  const tagged = $derived(TAG_LAYERS.filter((each) => statistics?.tags[each].distinct));
  const layer = $derived(view.choice('layer', tagged));
</script>

{#if statistics}
  <Numbers
    numbers={Object.entries({
      Sentences: statistics.sentences,
      Tokens: statistics.tokens,
      Words: statistics.words,
      'Multi-word tokens': statistics.multiwordTokens,
      'Distinct forms': statistics.distinctForms,
      Documents: Math.max(1, statistics.documents),
    }).map(([label, count]) => ({ label, value: integer(count) }))}
  />
  <p class="note">Annotation: {statistics.layers.map((each) => LAYERS[each]).join(', ') || 'tokens only'}.</p>
{:else if statistics === undefined}
  <p class="note">Counting…</p>
{:else if !isTokenizerFormat(file.format)}
  <p class="note">This file cannot be read as it is. Use it in an evaluation to see why.</p>
{/if}

<p class="note">
  Added {dateText(file.addedAt)}. SHA-256 <code>{file.id}</code>
  {#each file.origins ?? [] as { url, licence } (url)}<br />From {url}{licence
      ? `, under ${licence}`
      : ''}{/each}
</p>

{#if statistics && tagged.length > 0}
  {const { distinct, commonest } = $derived(statistics.tags[layer])}
  <div class="row spread">
    <h3>
      Tag distribution{distinct > commonest.length
        ? `: the commonest ${commonest.length} of ${integer(distinct)}`
        : ''}
    </h3>
    <Segmented
      label="Layer"
      options={named(tagged, LAYER_NAMES)}
      value={layer}
      onchange={(value) => view.set({ layer: value }, { replace: true })}
    />
  </div>
  <Chart
    kind="bars"
    model={{
      title: 'Tag distribution',
      categoryName: 'Tag',
      valueName: 'Words',
      horizontal: true,
      rows: commonest.map(([label, value]) => ({ label, value })),
    }}
  />
{/if}
