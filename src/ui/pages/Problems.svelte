<script lang="ts">
  import type { Pair } from '../../engine/experiment/setup.ts';
  import { counted, integer } from '../../engine/primitives/numbers.ts';
  import { ROLES, type Notice, type Place } from '../../engine/problems/notice.ts';
  import type { ScoringOptions } from '../../engine/scoring/options.ts';
  import { SEVERITY_NAMES } from '../../engine/scoring/report/labels.ts';
  import { lacksText } from '../../engine/scoring/report/unofficial.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { onopen } from './Examples.svelte';

  let { notices, pair, isScored }: { notices: Notice[]; pair: Pair; isScored?: boolean } = $props();

  const RANKS = { error: 0, warning: 1, info: 2 };

  type Action = [label: string, action: () => void];
  const setting = (label: string, changes: ScoringOptions): Action => [
    label,
    () => workspace.setOptions(changes),
  ];

  function actionsFor(notice: Notice): Action[] {
    const { code, kind, file } = notice;
    const edit = (): void => void (dialogs.file = pair[file]);
    if (kind === 'nothing-covered') return [setting('Score against all of gold', { coveredOnly: false })];
    if (!isScored && lacksText(notice))
      return [setting('Score only the covered sentences', { coveredOnly: true })];
    if (kind.startsWith('label-case')) return [setting('Fix the letter case', { fixLabelCase: true })];
    if (code === 'encoding') return [['Choose the encoding', edit]];
    if (/^(?:unknown-layout|foreign-table|cell-count|json-class-ids)$/.test(kind))
      return [['Set the layout', edit]];
    if (code === 'ambiguous' || code === 'not-read') return [['Check the reading', edit]];
    if (/format/.test(code) && code !== 'format-lacks') return [['Choose the format', edit]];
    if (!isScored) return [];
    if (code === 'text-differs')
      return [['See all differences', () => onopen({ kind: 'region', region: 'changed' })]];
    if (code !== 'broken-tree') return [];
    const see: Action = ['See the sentences', () => onopen({ kind: 'broken', role: file, fault: kind })];
    return kind === 'several-roots'
      ? [see, setting('Allow several roots', { multipleRootsOkay: true })]
      : [see];
  }

  const FIRST = 3;
</script>

{#snippet sideBySide(sides: NonNullable<Place['sides']>)}
  <dl class="columns small">
    {#each ROLES as role, i (role)}
      <div class="row tight unbroken">
        <dt class="tiny">{role === 'gold' ? 'Gold' : 'System'}</dt>
        <dd>
          <bdi>
            <span class="muted">{sides.before}</span> <mark class={role}>{sides[role] || '∅'}</mark>
            <span class="muted">{sides.after}</span>
          </bdi>
          {#if sides.codePoints?.[i]}<code class="muted">{sides.codePoints[i]}</code>{/if}
        </dd>
      </div>
    {/each}
  </dl>
{/snippet}

{#snippet list(some: Place[])}
  <ul class="plain-list well">
    {#each some as { line, part, excerpt, sides }, i (i)}
      <li class="row snug unbroken">
        <span class="tiny">{part ? `${part}:` : ''}{line}</span>
        {#if sides}{@render sideBySide(sides)}{:else}<code dir="ltr">
            {excerpt.replaceAll('\t', ' ⇥ ')}
          </code>{/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#each notices.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]) as notice, i (i)}
  {const actions = $derived(actionsFor(notice))}
  {const places = $derived(notice.places.length > 1 || notice.excerpt.trim() !== '' ? notice.places : [])}
  <article class="panel stack tight wraps">
    <header class="row tight">
      <span class="badge {notice.severity}">
        {notice.code === 'cleaned' ? 'Cleaned' : SEVERITY_NAMES[notice.severity]}
      </span>
      <h2 class="minor">
        <bdi>{pair[notice.file].name}</bdi>{notice.part ? `, ${notice.part}` : ''}, line {notice.line}
      </h2>
      <span class="note">
        {notice.file} file{notice.count > 1 ? ` · ${counted(notice.count, 'time')}` : ''}
      </span>
    </header>
    <p>{notice.message}</p>
    {#if places.length > 0}{@render list(places.slice(0, FIRST))}{/if}
    {#if places.length > FIRST}
      <details>
        <summary>
          {notice.count > places.length ? 'The next' : 'The other'}
          {integer(places.length - FIRST)}
        </summary>
        {@render list(places.slice(FIRST))}
      </details>
    {/if}
    <p class="note">{notice.remedy}</p>
    {#if actions.length > 0}
      <div class="row">
        {#each actions as [text, onclick] (text)}<button class="button" {onclick}>{text}</button>{/each}
      </div>
    {/if}
  </article>
{:else}
  <p class="panel">No problems: both files were read just as they are.</p>
{/each}

<style>
  li,
  dl div {
    align-items: baseline;
  }

  li > span {
    min-width: 2rem;
    max-width: 40%;
    flex: none;
    text-align: end;
  }

  li > code {
    white-space: pre-wrap;
  }

  dl {
    --column: 16rem;
    flex: 1;
    gap: 0 var(--space-4);
    padding-block: var(--space-1);
  }

  dt {
    width: 3rem;
    flex: none;
  }

  mark {
    padding-inline: 0.2rem;
    border-radius: 0.2rem;
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: inherit;
  }

  mark.system {
    background: var(--wrong-soft);
    box-shadow: 0 0 0 1px var(--wrong);
  }
</style>
