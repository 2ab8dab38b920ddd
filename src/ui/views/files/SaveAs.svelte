<script lang="ts">
  import type { Converted, WriterId } from '../../../state/file-tools.ts';
  import Icon from '../../widgets/Icon.svelte';
  import { Conversion } from './conversion.svelte.ts';
  import ConversionStatus from './ConversionStatus.svelte';

  let { convert, oncancel }: { convert: (to: WriterId) => Promise<Converted>; oncancel: () => void } =
    $props();
  const conversion = new Conversion(() => oncancel());

  const TARGETS = [
    ['text', 'Raw text'],
    ['conllu', 'CoNLL-U'],
    ['conllx', 'CoNLL-X'],
  ] as const;
</script>

<h3>Save as</h3>
<div class="row">
  {#each TARGETS as [id, name] (id)}
    <button class="button" onclick={() => conversion.save(() => convert(id))}>
      <Icon name="download" size={16} />{name}
    </button>
  {/each}
</div>
<p class="note">
  Raw text is what to run your own system on: it gives away neither token nor sentence boundaries.
</p>
<ConversionStatus {conversion} />
