<script lang="ts">
  import { notifications } from '../../state/library/notifications.svelte.ts';
  import Banner from '../widgets/Banner.svelte';

  /** `onlyLosses` leaves out what merely reports success. */
  let { onlyLosses = false }: { onlyLosses?: boolean } = $props();

  const SHOWN = 20;
  const messages = $derived(
    notifications.messages.filter(({ deletion, lost }) => !onlyLosses || deletion || lost?.length),
  );
</script>

{#each messages as message (message)}
  {const lost = $derived(message.lost ?? [])}
  <Banner tone={lost.length > 0 ? 'warning' : 'info'}>
    {message.text}
    {#each lost.slice(0, SHOWN) as phrase, i (i)}<br />– {phrase}{/each}
    {#if lost.length > SHOWN}<br />and {lost.length - SHOWN} more{/if}
    {#snippet actions()}
      {#if message.deletion}<button class="button" onclick={() => notifications.undo(message)}>
          Undo
        </button>{/if}
      <button class="link" onclick={() => notifications.dismiss(message)}>Dismiss</button>
    {/snippet}
  </Banner>
{/each}
