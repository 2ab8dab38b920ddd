<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_EXAMPLE_CHARACTERS, textOfAnnotation } from '../../../engine/playground/example.ts';
  import { scoreExample } from '../../../engine/playground/score.ts';
  import { ROLES } from '../../../engine/problems/notice.ts';
  import { attempt } from '../../../engine/problems/refusal.ts';
  import { definitionOf, ITEM_METRICS } from '../../../engine/scoring/metrics/item-metrics.ts';
  import type { Report } from '../../../engine/scoring/report/report.ts';
  import { metricOf } from '../../../lessons/formulas.ts';
  import type { Field, Panel } from '../../../lessons/lesson.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { playground } from '../../../state/learn/playground.svelte.ts';
  import CheckGroup from '../../widgets/CheckGroup.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Workbench from '../../views/learn/Workbench.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import TextField from '../../widgets/TextField.svelte';

  const LAYERS: { id: string; name: string; fields: Field[] }[] = [
    { id: 'tags', name: 'Tags', fields: ['upos'] },
    { id: 'trees', name: 'Trees', fields: ['head', 'deprel'] },
    { id: 'lemmas', name: 'Lemmas, features and XPOS', fields: ['lemma', 'feats', 'xpos'] },
    { id: 'spans', name: 'Spans', fields: ['spans'] },
    { id: 'words', name: 'Multi-word tokens and sentences', fields: ['words', 'opens'] },
  ];

  const PANELS: Panel[] = [...ITEM_METRICS, 'verdict', 'bleu', 'tag', 'averages', 'matrix'];

  let sharing = $state(false);
  /** Null while the dialog that asks for a link is closed. */
  let pasted = $state<{ link: string; refused?: string } | null>(null);
  const shownLayers = $derived(playground.layers.split('.'));
  const code = $derived(route.get('e'));
  const { shared, past, future, start } = $derived(playground.session);
  $effect.pre(() => {
    const opened = code;
    untrack(() => playground.open(opened));
  });
  /** What is being typed, whose spaces the example does not keep. */
  let typed = $state<string | null>(null);

  const outcome = $derived(
    shared.gold.length > 0 && shared.system.length > 0 ? attempt(() => scoreExample(shared)) : null,
  );
  const fields: Field[] = $derived([
    'cuts',
    ...LAYERS.flatMap((layer) => (shownLayers.includes(layer.id) ? layer.fields : [])),
  ]);

  /** The chosen score, and those whose layers are both shown and filled in. */
  function panelsInUse(report: Report): Panel[] {
    const isShown = (layer: string): boolean =>
      fields.some((field) => field === (layer === 'deps' ? 'head' : layer));
    return PANELS.filter((panel) => {
      const metric = metricOf(panel);
      if (!metric || panel === route.get('formula')) return true;
      const { needs } = definitionOf(metric === 'AllTags' ? 'UPOS' : metric);
      return needs.every(isShown) && report.metrics[metric].status === 'scored';
    });
  }

  function type(text: string): void {
    typed = text;
    playground.type(text);
  }

  /** In a text field the browser's own undo stays. */
  function onkeydown(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isInText = event.target instanceof Element && event.target.closest('input[type=text], textarea');
    if (!(event.ctrlKey || event.metaKey) || isInText || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) playground.redo();
    else playground.undo();
  }

  function openLink(): void {
    if (pasted) pasted = playground.follow(pasted.link) ? null : { ...pasted, refused: pasted.link };
  }
</script>

<svelte:window {onkeydown} onpopstate={() => (typed = null)} />

<div class="row spread">
  <h1>Playground</h1>
  <div class="row screen-only">
    <button class="button" disabled={past.length === 0} onclick={() => playground.undo()}>Undo</button>
    <button class="button" disabled={future.length === 0} onclick={() => playground.redo()}>Redo</button>
    <button class="button" disabled={shared === start} onclick={() => playground.change(start)}>Reset</button>
    <button class="button" onclick={() => playground.change({ ...shared, system: shared.gold })}>
      Copy gold to system
    </button>
    <button class="button" onclick={() => (pasted = { link: '' })}>Open a link</button>
    <button class="button primary" onclick={() => (sharing = true)}>Share</button>
  </div>
</div>

{#if playground.problem}<Banner tone="error">
    {playground.problem} The example below is not the link’s.
  </Banner>{/if}
{#if shared.question}<Banner>
    <strong>Question.</strong> <span class="question">{shared.question}</span>
  </Banner>{/if}

<TextField
  label="Text, in any script. Words that you leave alone keep their annotation."
  class="bigger"
  dir="auto"
  maxlength={MAX_EXAMPLE_CHARACTERS}
  value={typed ?? textOfAnnotation(shared.gold)}
  oninput={(event) => type(event.currentTarget.value)}
  onblur={() => (typed = null)}
/>

<div class="screen-only">
  <CheckGroup
    legend="Add layers"
    options={LAYERS}
    checked={shownLayers}
    onchange={(ids) => playground.setView({ layers: ids.join('.') })}
  />
</div>

{#if !outcome}
  <p class="panel">Type a sentence to begin.</p>
{:else if outcome.ok}
  <Workbench
    example={shared}
    scored={outcome.value}
    roles={ROLES}
    {fields}
    panels={panelsInUse(outcome.value.report)}
    bind:choice={
      () => ({ formula: route.get('formula'), tag: route.get('tag') }),
      ({ formula = null, tag = null }) => playground.setView({ formula, tag })
    }
    onchange={(example) => playground.change({ ...shared, ...example })}
  />
{:else}
  <Banner tone="error">
    The two sides have too little text in common to be scored. Copy gold to the system, or type a new text.
  </Banner>
{/if}

{#if pasted}
  <Dialog title="Open a link" onclose={() => (pasted = null)}>
    <form class="stack" onsubmit={openLink}>
      <TextField
        label="A playground link, from any copy of Goldlens"
        autofocus
        required
        placeholder="#/learn/playground?e=…"
        bind:value={pasted.link}
      />
      {#if pasted.refused === pasted.link}<Banner tone="error">
          This is not a playground link. Paste all of it, with the part from “#/learn/playground” on.
        </Banner>{/if}
      <div class="row"><button class="button primary">Open</button></div>
    </form>
  </Dialog>
{/if}
{#if sharing}<ShareDialog onclose={() => (sharing = false)} />{/if}

<style>
  .question {
    display: block;
    white-space: pre-line;
    unicode-bidi: plaintext;
  }
</style>
