<script lang="ts" module>
  import type { Snippet } from 'svelte';

  /** Something that can be saved as an image. */
  export interface ImageSource {
    title: string;
    draw: (width: number) => Picture | Promise<Picture>;
    /** Whether `draw` heeds the width. */
    isResizable?: boolean;
    /** LaTeX of its own, in place of the picture in TikZ. */
    latex?: { name: string; write: () => string };
    /** More choices for the dialog. */
    controls?: Snippet;
  }
</script>

<script lang="ts">
  import { suitsPdf, toSvg, toTikz } from '../../engine/export/picture-formats.ts';
  import { framed, type Picture } from '../../engine/export/picture.ts';
  import { oneLine } from '../../engine/export/table.ts';
  import { slugOf } from '../../engine/primitives/file-names.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { download } from '../download.ts';
  import { getProvenance } from '../provenance.ts';
  import { svgToPng } from '../svg-to-png.ts';
  import Awaited from './Awaited.svelte';
  import Banner from './Banner.svelte';
  import Checkbox from './Checkbox.svelte';
  import Dialog from './Dialog.svelte';
  import DownloadButton from './DownloadButton.svelte';
  import Segmented from './Segmented.svelte';

  let { title, draw, isResizable, latex, controls, onclose }: ImageSource & { onclose: () => void } =
    $props();

  /** In pixels. Text comes out at about 7 pt in a column of a two-column paper, and across its page. */
  const WIDTHS = { page: 720, column: 370 };
  const provenance = getProvenance();
  let width = $state<keyof typeof WIDTHS>('page');
  let isTitled = $state(true);
  const saving = new Task();

  const flags = $derived(provenance().filter((line) => /^UN(OFFICIAL|FAIR) /.test(line)));

  async function load(): Promise<Picture> {
    const [heading, notes] = isTitled ? [title, provenance()] : [null, flags];
    return framed(await draw(WIDTHS[width]), heading, notes);
  }

  const svgOf = (picture: Picture): Blob =>
    new Blob([toSvg(picture, title, provenance())], { type: 'image/svg+xml' });

  const comments = (): string => provenance().reduce((text, line) => `${text}% ${oneLine(line)}\n`, '');
  const latexName = $derived(latex?.name ?? 'TikZ');
  /** By the file's extension. */
  const WRITERS: Record<string, (picture: Picture) => Blob | string | Promise<Blob>> = {
    pdf: async (picture) => (await import('../picture-to-pdf.ts')).pictureToPdf(picture, title, provenance()),
    tex: (picture) => (latex?.write() ?? toTikz(picture)) + comments(),
    svg: svgOf,
    png: (picture) => svgToPng(svgOf(picture), provenance().join('\n')),
  };
  const nameOf = (extension: string): string => (extension === 'tex' ? latexName : extension.toUpperCase());

  async function save(extension: string, picture: Picture): Promise<void> {
    const file = await saving.run('Saving', async () => WRITERS[extension](picture));
    if (file) download(`${slugOf(title, 'figure')}.${extension}`, file);
  }
</script>

<Dialog title="Save the image" wide {onclose}>
  <div class="row">
    {@render controls?.()}
    {#if isResizable}
      <Segmented label="Width" options={{ page: 'Page', column: 'One column' }} bind:value={width} />
    {/if}
    <Checkbox label="With title and signature" checked={isTitled} onchange={(on) => (isTitled = on)} />
  </div>
  <Awaited {load}>
    {#snippet children(picture)}
      <img src="data:image/svg+xml,{encodeURIComponent(toSvg(picture, title))}" alt="Preview" />
      <div class="row">
        {#each Object.keys(WRITERS).filter((each) => each !== 'pdf' || suitsPdf(picture)) as extension (extension)}
          <DownloadButton text={nameOf(extension)} onclick={() => save(extension, picture)} />
        {/each}
      </div>
      <p class="note">
        LaTeX takes {latexName} with \input, in the paper’s own fonts.
        {suitsPdf(picture)
          ? 'It takes the PDF with \\includegraphics.'
          : 'There is no PDF, since its font lacks some of these letters.'}
      </p>
    {/snippet}
  </Awaited>
  {#if saving.error}
    <Banner tone="error">The file could not be made: {saving.error.message} Save the SVG instead.</Banner>
  {/if}
</Dialog>

<style>
  img {
    max-width: 100%;
    max-height: 55vh;
    margin-inline: auto;
    border: 1px solid var(--line);
  }
</style>
