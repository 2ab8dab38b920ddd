<script lang="ts">
  import { counted, integer } from '../../../engine/primitives/numbers.ts';
  import type { Notice, Place } from '../../../engine/problems/notice.ts';
  import SideBySide from './SideBySide.svelte';

  let { notice, fileName, actions }: { notice: Notice; fileName: string; actions: [string, () => void][] } =
    $props();

  const FIRST = 3;
  const label = $derived(
    notice.code === 'cleaned'
      ? 'Cleaned'
      : { info: 'Note', warning: 'Warning', error: 'Error' }[notice.severity],
  );
  const places = $derived(notice.places.length > 1 || notice.excerpt.trim() !== '' ? notice.places : []);
</script>

{#snippet list(some: Place[])}
  <ul class="plain-list well">
    {#each some as { line, part, excerpt, sides }, i (i)}
      <li>
        <span class="tiny">{part ? `${part}:` : ''}{line}</span>{#if sides}<SideBySide {sides} />{:else}<code
            dir="ltr"
          >
            {excerpt.replaceAll('\t', ' ⇥ ')}
          </code>{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<article class="panel stack tight">
  <header class="row tight">
    <span class="badge {notice.severity}">{label}</span>
    <h2 class="minor"><bdi>{fileName}</bdi>{notice.part ? `, ${notice.part}` : ''}, line {notice.line}</h2>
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

<style>
  article {
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
  }

  li span {
    min-width: 2rem;
    max-width: 40%;
    flex: none;
    text-align: end;
  }

  code {
    white-space: pre-wrap;
  }
</style>
