<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { setWord } from '../../../engine/playground/edits.ts';
  import { placedWords, type Annotation } from '../../../engine/playground/example.ts';
  import { summariseLeads, type ExamplePair } from '../../../engine/playground/resampling.ts';
  import { integer, percent, roughPercent, withMinus } from '../../../engine/primitives/numbers.ts';
  import type { BootstrapLesson } from '../../../lessons/lesson.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Numbers from '../../widgets/Numbers.svelte';

  type Sides = BootstrapLesson['duel'];

  let { sides, duel, onchange }: { sides: Sides; duel: ExamplePair; onchange: (sides: Sides) => void } =
    $props();
  /** Every edit shows its outcome at once; the buttons replay the resampling. */
  let taken = $derived(duel.leads.length);
  let playing = $state(false);

  const gold = $derived(placedWords(sides.gold));
  const summary = $derived(summariseLeads(duel.leads, taken));

  function toggle(system: 'a' | 'b', index: number, isRight: boolean): void {
    playing = false;
    onchange({
      ...sides,
      [system]: setWord(sides[system], index, { upos: isRight ? 'X' : gold[index].upos }),
    });
  }

  function step(count: number): void {
    taken = Math.min(duel.leads.length, taken + count);
    playing &&= taken < duel.leads.length;
  }

  /** Slowly at first, so that single resamples can be followed. */
  function play(): (() => void) | undefined {
    if (!playing) return undefined;
    const timer = setTimeout(
      () => step(Math.ceil(taken / 14)),
      taken < 8 || prefersReducedMotion.current ? 500 : 70,
    );
    return () => clearTimeout(timer);
  }

  function restart(automatic: boolean): void {
    taken = 1;
    playing = automatic;
  }

  const tallest = $derived(Math.max(8, ...summary.bars.map(({ count }) => count)));
  const edge = (upTo: number): string => withMinus(roughPercent(upTo)).replace(/\.0$/, '');
</script>

{#snippet tagged(system: 'a' | 'b', side: Annotation, sentence: number)}
  {#each placedWords(side) as word, index (index)}
    {#if word.sentence === sentence}
      {const isRight = $derived(word.upos === gold[index].upos)}
      <button
        aria-label="{system.toUpperCase()} gets {word.form} wrong"
        aria-pressed={!isRight}
        onclick={() => toggle(system, index, isRight)}
      >
        {word.form}
      </button>
    {/if}
  {/each}
{/snippet}

<div class="columns" {@attach play}>
  <section class="panel stack snug">
    <h2 class="minor">The test set</h2>
    <p class="note">Click a word to make a tagger get it wrong, or right again.</p>
    <table class="small">
      <thead>
        <tr>
          <th scope="col">Tagger A</th><th scope="col">Tagger B</th><th scope="col">
            In resample {integer(taken)}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each duel.picks[taken - 1] as times, sentence (sentence)}
          <tr class={{ picked: times > 0 }}>
            <td>{@render tagged('a', sides.a, sentence)}</td>
            <td>{@render tagged('b', sides.b, sentence)}</td>
            <td class="times">{times > 0 ? `× ${times}` : '–'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>

  <section class="panel stack snug" aria-label="Scores">
    <h2 class="minor">A’s lead, after {integer(taken)} of {integer(duel.leads.length)} resamples</h2>
    <!-- Plain boxes and no canvas, since it changes many times a second. -->
    <figure>
      <div class="bars" role="img" aria-label="Histogram of A’s lead" style:--tallest={tallest}>
        {#each summary.bars as { upTo, count }, i (i)}
          <div>
            <span>{count || ''}</span>
            <span class={['bar', { behind: upTo <= 0 }]} style:--count={count}></span>
            <span class="edge">{edge(upTo)}</span>
          </div>
        {/each}
      </div>
      <p class="note">Each bar counts the resamples with a lead up to its label. Striped: A is not ahead.</p>
      <details>
        <summary>Numbers as a table</summary>
        <DataTable
          caption="Resamples by lead"
          rows={summary.bars}
          columns={[
            { label: 'Lead up to', text: ({ upTo }) => edge(upTo) },
            { label: 'Resamples', text: ({ count }) => integer(count) },
          ]}
        />
      </details>
    </figure>
    <div class="row screen-only">
      <button class="button primary" onclick={() => (playing ? (playing = false) : restart(true))}>
        {playing ? 'Pause' : 'Watch it resample'}
      </button>
      <button class="button" onclick={() => (taken < duel.leads.length ? step(1) : restart(false))}>
        Resample once
      </button>
      <button class="button" disabled={taken === duel.leads.length} onclick={() => step(Infinity)}>
        Show all
      </button>
    </div>
    <Numbers
      numbers={[
        {
          label: 'Lead in F1',
          value: withMinus(percent(duel.lead)),
          detail: withMinus(`${duel.leadInWords} word${Math.abs(duel.leadInWords) === 1 ? '' : 's'}`),
        },
        { label: 'In this resample', value: withMinus(percent(duel.leads[taken - 1])) },
        {
          label: 'A not ahead',
          value: integer(summary.notAhead),
          detail: summary.notAhead === 1 ? 'resample' : 'resamples',
        },
        { label: 'p', value: summary.p.toFixed(3), detail: 'bootstrap' },
        { label: 'Exact p', value: duel.exactP.toFixed(3), detail: 'permutation test' },
        {
          label: '95% interval',
          value: summary.interval.map((end) => withMinus(roughPercent(end))).join(' to '),
        },
      ]}
    />
  </section>
</div>

<style>
  th {
    color: var(--muted);
    font-weight: 500;
    text-align: start;
  }

  td {
    padding: 0.15rem;
    border-top: 1px solid var(--line);
  }

  .picked {
    background: var(--accent-soft);
  }

  tr > :last-child {
    width: 6.5rem;
    padding-inline-end: var(--space-2);
    text-align: end;
  }

  .times {
    font-weight: 600;
  }

  td button {
    min-width: 1.5rem;
    min-height: 1.625rem;
    padding-inline: 0.25rem;
    border-radius: 0.25rem;
  }

  td button:hover {
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  [aria-pressed='true'] {
    background: var(--wrong-soft);
    color: var(--wrong);
    text-decoration: line-through;
  }

  @media (max-width: 30rem) {
    tr > :last-child {
      width: 3.25rem;
    }
  }

  .bars {
    display: flex;
    height: 12.5rem;
    align-items: end;
    gap: 2px;
    color: var(--muted);
    font-size: 0.6875rem;
    text-align: center;
  }

  .bars > div {
    display: grid;
    min-width: 0;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .bar {
    height: calc(10rem * var(--count) / var(--tallest));
    border-radius: 3px 3px 0 0;
    background: var(--accent);
    print-color-adjust: exact;
  }

  .behind {
    background: repeating-linear-gradient(45deg, var(--wrong) 0 3px, var(--wrong-soft) 3px 6px);
  }

  .edge {
    border-top: 1px solid var(--line-strong);
    white-space: nowrap;
  }

  figure p {
    margin-top: var(--space-1);
  }
</style>
