<script lang="ts">
  import { ROLES, type Place } from '../../../engine/problems/notice.ts';

  let { sides }: { sides: NonNullable<Place['sides']> } = $props();
</script>

<dl class="columns">
  {#each ROLES as role, i (role)}
    <div>
      <dt class="tiny">{role === 'gold' ? 'Gold' : 'System'}</dt>
      <dd>
        <bdi>
          <span>{sides.before}</span> <mark class={role}>{sides[role] || '∅'}</mark>
          <span>{sides.after}</span>
        </bdi>
        {#if sides.codePoints?.[i]}<code>{sides.codePoints[i]}</code>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    --column: 16rem;
    flex: 1;
    gap: 0 var(--space-4);
    padding-block: var(--space-1);
    font-size: var(--text-small);
  }

  div {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }

  dt {
    width: 2.75rem;
    flex: none;
  }

  span,
  code {
    color: var(--muted);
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
