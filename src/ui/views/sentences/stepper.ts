import type { Attachment } from 'svelte/attachments';

const STEPS: Record<string, number> = { j: 1, k: -1 };

function show(card: Element | undefined): void {
  if (!(card instanceof HTMLElement)) return;
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: 'start' });
}

/** Moves the focus from sentence to sentence by keyboard, turning the page at either end. */
export class Stepper {
  private current: { list: HTMLElement; page: number; pages: number } | null = null;
  /** The card to show once the next page has arrived. */
  private arriveAt: number | null = null;

  constructor(private readonly onturn: (page: number) => void) {}

  /** For the element whose children are the cards. */
  page(page: number, pages: number): Attachment<HTMLElement> {
    return (list) => {
      this.current = { list, page, pages };
      if (this.arriveAt !== null) show([...list.children].at(this.arriveAt));
      this.arriveAt = null;
    };
  }

  turnTo(page: number, card: 0 | -1): void {
    if (!this.current || page < 0 || page >= this.current.pages) return;
    this.arriveAt = card;
    this.onturn(page);
  }

  readonly onkeydown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key.toLowerCase()];
    const typing =
      event.target instanceof Element && event.target.matches('input[type=search], select, dialog dialog *');
    if (!step || typing || !this.current || event.ctrlKey || event.metaKey || event.altKey) return;
    const cards = [...this.current.list.children];
    const to = cards.findIndex((card) => card.contains(document.activeElement)) + step;
    if (to >= 0 && to < cards.length) show(cards[to]);
    else this.turnTo(this.current.page + step, step > 0 ? 0 : -1);
  };
}
