/** Enough for print. */
const SCALE = 3;
/** The largest canvas that Safari on a phone will draw. */
const MAX_PIXELS = 16_000_000;

/** Null if the browser cannot draw it. The SVG must state its width and height. */
export async function svgToPng(svg: Blob): Promise<Blob | null> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const scale = Math.min(SCALE, Math.sqrt(MAX_PIXELS / (image.width * image.height)));
    const canvas = document.createElement('canvas');
    canvas.width = Math.floor(image.width * scale);
    canvas.height = Math.floor(image.height * scale);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve));
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
