import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const STEPS: Record<string, number> = { j: 1, k: -1 };

function show(card: Element | undefined): void {
  if (!(card instanceof HTMLElement)) return;
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: 'start' });
}

/** Moves the focus from sentence to sentence by keyboard, turning the page at either end. */
export class Stepper {
  /** The card to show once the next page has arrived. */
  private arriveAt: number | null = null;

  constructor(private readonly onturn: (page: number) => void) {}

  turnTo(page: number, card: 0 | -1): void {
    this.arriveAt = card;
    this.onturn(page);
  }

  /** For the element whose children are the cards. It hears the keys of its whole dialog. */
  page(page: number, pages: number): Attachment<HTMLElement> {
    return (list) => {
      if (this.arriveAt !== null) show([...list.children].at(this.arriveAt));
      this.arriveAt = null;
      return on(list.closest('dialog') ?? list, 'keydown', (event) => {
        const step = STEPS[event.key.toLowerCase()];
        const typing = (event.target as Element).matches('input[type=search], select, dialog dialog *');
        if (!step || typing || event.ctrlKey || event.metaKey || event.altKey) return;
        const to = [...list.children].findIndex((card) => card.contains(document.activeElement)) + step;
        if (list.children[to]) show(list.children[to]);
        else if (page + step >= 0 && page + step < pages) this.turnTo(page + step, step > 0 ? 0 : -1);
      });
    };
  }
}
