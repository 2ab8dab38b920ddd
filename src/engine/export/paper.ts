/** The app's light colours. An export is bound for paper or a slide, whatever the theme. */
export const PAPER = {
  surface: '#ffffff',
  sunken: '#f0f1ed',
  line: '#e1e3dd',
  text: '#1b2322',
  muted: '#58625f',
  heat: '#4fbdb0',
  caution: '#775400',
  cautionSoft: '#fcf3d7',
};

export const PAPER_FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif";
