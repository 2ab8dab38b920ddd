<script lang="ts">
  import {
    annotationOfText,
    MAX_EXAMPLE_CHARACTERS,
    textOfAnnotation,
  } from '../../../engine/playground/example.ts';
  import { decodeLink, encodeLink, type Shared } from '../../../engine/playground/link.ts';
  import { scoreExample } from '../../../engine/playground/score.ts';
  import { ROLES } from '../../../engine/problems/notice.ts';
  import { attempt } from '../../../engine/problems/refusal.ts';
  import { METRICS } from '../../../engine/scoring/metrics/metrics.ts';
  import type { Field } from '../../../lessons/lesson.ts';
  import { FIRST_EXAMPLE } from '../../../lessons/lessons.ts';
  import { hrefOf, route } from '../../../state/app/route.svelte.ts';
  import ShareDialog from '../../views/learn/ShareDialog.svelte';
  import Workbench from '../../views/learn/Workbench.svelte';
  import Banner from '../../widgets/Banner.svelte';

  const PATH = '/learn/playground';
  const LAYERS: { id: string; name: string; fields: Field[] }[] = [
    { id: 'tags', name: 'Tags', fields: ['upos'] },
    { id: 'trees', name: 'Trees', fields: ['head', 'deprel'] },
    { id: 'lemmas', name: 'Lemmas, features and XPOS', fields: ['lemma', 'feats', 'xpos'] },
    { id: 'words', name: 'Multi-word tokens and sentences', fields: ['words', 'opens'] },
  ];

  let sharing = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const layers = $derived(route.get('layers'));
  const shownLayers = $derived(layers?.split('.') ?? ['tags', 'trees']);
  const code = $derived(route.get('e'));
  const opened = $derived(code === null ? { shared: FIRST_EXAMPLE } : decodeLink(code));
  let shared: Shared = $derived('shared' in opened ? opened.shared : FIRST_EXAMPLE);
  /** What is being typed, whose spaces the example does not keep. */
  let typed = $state<string | null>(null);

  const outcome = $derived(
    shared.gold.length > 0 && shared.system.length > 0 ? attempt(() => scoreExample(shared)) : null,
  );
  const fields: Field[] = $derived([
    'cuts',
    ...LAYERS.flatMap((layer) => (shownLayers.includes(layer.id) ? layer.fields : [])),
  ]);

  /** The address follows a moment later, since browsers limit how often it may change. */
  function change(next: Shared): void {
    shared = next;
    clearTimeout(timer);
    timer = setTimeout(
      () => route.path === PATH && route.set({ e: encodeLink(next) }, { replace: true }),
      300,
    );
  }

  function type(text: string): void {
    typed = text;
    change({ question: shared.question, gold: annotationOfText(text), system: annotationOfText(text) });
  }

  function showLayer(id: string, shown: boolean): void {
    const ids = shown ? [...shownLayers, id] : shownLayers.filter((each) => each !== id);
    route.set({ layers: ids.filter(Boolean).join('.') }, { replace: true });
  }

  const linkFor = (question: string): string =>
    new URL(
      hrefOf(PATH, { layers, e: encodeLink({ ...shared, question: question.trim() || undefined }) }),
      location.href,
    ).href;
</script>

<div class="row spread">
  <h1>Playground</h1>
  <div class="row screen-only">
    <button class="button" onclick={() => change({ ...shared, system: shared.gold })}>
      Copy gold to system
    </button>
    <button class="button primary" onclick={() => (sharing = true)}>Share</button>
  </div>
</div>

{#if 'problem' in opened}<Banner tone="error">
    {opened.problem} The usual example is shown instead.
  </Banner>{/if}
{#if shared.question}<Banner><strong>Question.</strong> <bdi>{shared.question}</bdi></Banner>{/if}

<label class="field above">
  Text, in any script. Changing it clears the annotation.
  <input
    type="text"
    dir="auto"
    maxlength={MAX_EXAMPLE_CHARACTERS}
    value={typed ?? textOfAnnotation(shared.gold)}
    oninput={(event) => type(event.currentTarget.value)}
    onblur={() => (typed = null)}
  />
</label>

<div class="row screen-only" role="group" aria-label="Layers to edit">
  {#each LAYERS as { id, name } (id)}<label class="field">
      <input
        type="checkbox"
        checked={shownLayers.includes(id)}
        onchange={(event) => showLayer(id, event.currentTarget.checked)}
      />{name}
    </label>{/each}
</div>

{#if !outcome}
  <p class="panel">Type a sentence to begin.</p>
{:else if outcome.ok}
  <Workbench
    example={shared}
    scored={outcome.value}
    roles={ROLES}
    {fields}
    panels={[...METRICS, 'verdict', 'bleu', 'tag', 'averages', 'matrix']}
    onchange={(example) => change({ ...shared, ...example })}
  />
{:else}
  <Banner tone="error">
    The two sides have too little text in common to be scored. Copy gold to the system, or type a new text.
  </Banner>
{/if}

{#if sharing}<ShareDialog question={shared.question ?? ''} {linkFor} onclose={() => (sharing = false)} />{/if}

<style>
  input[type='text'] {
    font-size: var(--text-large);
  }
</style>
