<!-- @component Shows untrusted Markdown. It builds a fixed set of elements and never sets HTML. -->
<script lang="ts">
  import type { MarkedToken, Token, Tokens } from 'marked';
  import Scroller from '../../widgets/Scroller.svelte';
  import { createDialect, decoded, safeAddress } from './dialect.ts';
  import './prose.css';

  let { text }: { text: string } = $props();

  const WRAPPERS = { paragraph: 'p', blockquote: 'blockquote', strong: 'strong', em: 'em', del: 'del' };

  /** Null for text nested so deep that the lexer runs out of stack. */
  const parsed = $derived.by((): Token[] | null => {
    try {
      return createDialect().lexer(text);
    } catch {
      return null;
    }
  });
</script>

{#snippet row(cells: Tokens.TableCell[], depth: number)}
  <tr>
    {#each cells as cell, i (i)}
      <svelte:element this={cell.header ? 'th' : 'td'}>{@render all(cell.tokens, depth)}</svelte:element>
    {/each}
  </tr>
{/snippet}

{#snippet one(token: MarkedToken, depth: number)}
  {#if depth > 24}
    {token.raw}
  {:else if token.type === 'paragraph' || token.type === 'blockquote' || token.type === 'strong' || token.type === 'em' || token.type === 'del'}
    <svelte:element this={WRAPPERS[token.type]}>{@render all(token.tokens, depth)}</svelte:element>
  {:else if token.type === 'heading'}
    <!-- The page's title is the h2. -->
    <svelte:element this={token.depth <= 2 ? 'h3' : 'h4'}>{@render all(token.tokens, depth)}</svelte:element>
  {:else if token.type === 'list'}
    <svelte:element this={token.ordered ? 'ol' : 'ul'} start={token.start || undefined}>
      {#each token.items as item, i (i)}<li>{@render all(item.tokens, depth)}</li>{/each}
    </svelte:element>
  {:else if token.type === 'table'}
    <Scroller label="Table">
      <table>
        <thead>{@render row(token.header, depth)}</thead>
        <tbody>
          {#each token.rows as cells, i (i)}{@render row(cells, depth)}{/each}
        </tbody>
      </table>
    </Scroller>
  {:else if token.type === 'link'}
    {const href = $derived(safeAddress(decoded(token.href)))}
    {#if href}
      <a {href} target="_blank" rel="noopener noreferrer">
        {#if token.text}{@render all(token.tokens, depth)}{:else}{href}{/if}
      </a>
    {:else}
      {@render all(token.tokens, depth)}
    {/if}
  {:else if token.type === 'code'}
    <pre>{token.text}</pre>
  {:else if token.type === 'codespan'}
    <code>{token.text}</code>
  {:else if token.type === 'hr'}
    <hr />
  {:else if token.type === 'br' || token.type === 'html'}
    <br />
  {:else if token.type === 'text' && token.tokens}
    {@render all(token.tokens, depth)}
  {:else if token.type === 'text' || token.type === 'escape'}
    {decoded(token.text)}
  {:else if token.type !== 'def' && token.type !== 'space'}
    {token.raw}
  {/if}
{/snippet}

{#snippet all(tokens: Token[], depth: number)}
  {#each tokens as token, i (i)}{@render one(token as MarkedToken, depth + 1)}{/each}
{/snippet}

<div class="prose" dir="auto">
  {#if parsed}{@render all(parsed, 0)}{:else}{text}{/if}
</div>
