<script lang="ts">
  import type { FileRecord } from '../../../engine/library/records.ts';
  import { counted, fileSize } from '../../../engine/primitives/numbers.ts';
  import type { Role } from '../../../engine/problems/notice.ts';
  import NamedItem from '../../widgets/NamedItem.svelte';

  interface Props {
    file: FileRecord;
    label: string;
    isUnsaved: boolean;
    href: string;
    onuse: (role: Role) => void;
    onrename: (name: string) => void;
    ondelete: () => void;
  }

  let { file, label, isUnsaved, href, onuse, onrename, ondelete }: Props = $props();
</script>

<NamedItem name={label} editable={file.name} {href} {onrename} {ondelete}>
  {#if isUnsaved}<span class="badge error">not saved</span>{/if}
  <span class={['badge', { warning: file.role === 'gold' }]}>{file.role}</span>
  {file.format ?? 'Unknown format'} · {fileSize(file.size)}
  {#if file.statistics}
    · {counted(file.statistics.sentences, 'sentence')} · {counted(file.statistics.words, 'word')}
  {:else if file.statistics === null}
    · cannot be read as it is
  {/if}
  {#snippet actions()}
    <button class="button" onclick={() => onuse('gold')}>Use as gold</button>
    <button class="button" onclick={() => onuse('system')}>Use as system</button>
  {/snippet}
</NamedItem>
