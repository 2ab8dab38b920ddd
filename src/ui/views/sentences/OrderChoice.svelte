<script lang="ts">
  import type { SentenceOrder } from '../../../engine/analysis/breakdowns/sentence-groups.ts';

  let { value, onchange }: { value: SentenceOrder; onchange: (order: SentenceOrder) => void } = $props();

  const ORDERS: Record<SentenceOrder, string> = {
    text: 'As in the text',
    errors: 'Most wrong words first',
    rate: 'Highest error rate first',
    bleu: 'Lowest BLEU first',
    short: 'Shortest first',
  };
</script>

<label class="field">
  Order
  <select {value} onchange={(event) => onchange(event.currentTarget.value as SentenceOrder)}>
    {#each Object.entries(ORDERS) as [order, text] (order)}<option value={order}>{text}</option>{/each}
  </select>
</label>
