<!-- @component The first sentence of a file whose reading was a guess. -->
<script lang="ts">
  import type { Pair } from '../../engine/experiment/setup.ts';
  import { otherRole, type Notice } from '../../engine/problems/notice.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import ReadWords from '../views/files/ReadWords.svelte';
  import Scroller from '../widgets/Scroller.svelte';

  let { pair, notice, onedit }: { pair: Pair; notice: Notice; onedit: () => void } = $props();
  const ref = $derived(pair[notice.file]);
  const preview = $derived(
    fileTools.preview(ref, notice.file, pair[otherRole(notice.file)]).catch(() => null),
  );
</script>

<section class="panel stack tight screen-only">
  <p>
    <strong><bdi>{ref.name}</bdi>, as {notice.file}.</strong>
    {notice.message}
    <button class="link" onclick={onedit}>Check the reading</button>
  </p>
  {#await preview then loaded}
    {#if loaded?.sentences[0]}<Scroller label="First sentence of the {notice.file} file">
        <ReadWords words={loaded.sentences[0]} />
      </Scroller>{/if}
  {/await}
</section>

<style>
  section {
    padding-block: var(--space-3);
  }
</style>
