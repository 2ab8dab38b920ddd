import type { Snippet } from 'svelte';
import type { Picture } from '../../engine/export/picture.ts';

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
