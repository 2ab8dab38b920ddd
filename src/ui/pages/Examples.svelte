<!-- @component The explorer, while the address names a selection. -->
<script lang="ts" module>
  import type { ComponentProps } from 'svelte';
  import type { Selection } from '../../engine/analysis/selection.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { EXPLORER_OPTIONS } from '../view-options.ts';
  import Explorer from '../views/sentences/Explorer.svelte';

  /** `first` is the system whose number was opened, where there are several. */
  export function onopen(selection: Selection, first?: { id: string }): void {
    route.set({ ...EXPLORER_OPTIONS, show: JSON.stringify(selection), first: first?.id ?? null });
  }
</script>

<script lang="ts">
  type Props = ComponentProps<typeof Explorer>;
  let props: Partial<Props> & Pick<Props, 'ask'> = $props();

  const shown = $derived(route.get('show'));
  const oncancel = (): void => workspace.cancel();
  const onclose = (): void => route.set({ ...EXPLORER_OPTIONS, first: null });
</script>

{#if shown}<Explorer {shown} view={route} {oncancel} {onclose} {...props} />{/if}
