export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  // Some browsers read the address only when the user has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Enough for print. */
const PNG_SCALE = 3;
/** The largest canvas that Safari on a phone will draw. */
const MAX_PIXELS = 16_000_000;

/** The SVG must state its width and height. */
export async function svgToPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, Math.sqrt(MAX_PIXELS / (image.width * image.height)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.floor(image.width * scale);
  canvas.height = Math.floor(image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The image is too large for this browser.');
  return png;
}
