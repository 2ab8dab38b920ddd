import crc32 from 'crc-32';

/** Enough for print. */
const PNG_SCALE = 3;
/** The largest canvas that Safari on a phone will draw. */
const MAX_PIXELS = 16_000_000;

/** The length of a PNG's signature and header, after which text may come. */
const PNG_HEADER = 33;

/** A chunk of UTF-8 text, between its length and its checksum. */
function commentChunk(text: string): Blob {
  const body = new TextEncoder().encode(`iTXtComment\0\0\0\0\0${text}`);
  const word = (value: number): Uint8Array<ArrayBuffer> =>
    Uint8Array.of(value >> 24, value >> 16, value >> 8, value);
  return new Blob([word(body.length - 4), body, word(crc32.buf(body))]);
}

/** The SVG must state its width and height. */
export async function svgToPng(svg: Blob, comment: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, Math.sqrt(MAX_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob();
  return new Blob([png.slice(0, PNG_HEADER), commentChunk(comment), png.slice(PNG_HEADER)], {
    type: png.type,
  });
}
