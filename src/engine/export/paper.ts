/** The app's light colours. An export is bound for paper or a slide, whatever the theme. */
export const PAPER = {
  surface: '#ffffff',
  sunken: '#f0f1ed',
  line: '#e1e3dd',
  text: '#1b2322',
  muted: '#58625f',
  heat: '#4fbdb0',
  wrong: '#b4232f',
  caution: '#775400',
  cautionSoft: '#fcf3d7',
};

export const PAPER_FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif";

/** These have the widths of PDF's own Helvetica. */
export const PICTURE_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** From white at 0 to the heat colour at 1. */
export function heatColour(heat: number): string {
  const channel = (hex: string): string =>
    Math.round(255 - heat * (255 - parseInt(hex, 16)))
      .toString(16)
      .padStart(2, '0');
  return PAPER.heat.replace(/\w\w/g, channel);
}
