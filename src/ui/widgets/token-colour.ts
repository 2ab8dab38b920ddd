/** A canvas cannot read custom properties, so each is resolved through the element's own colour. */
export function colourOf(canvas: HTMLCanvasElement, token: string): string {
  canvas.style.color = `var(--${token})`;
  return getComputedStyle(canvas).color;
}
