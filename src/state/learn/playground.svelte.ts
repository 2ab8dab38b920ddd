import { textOfAnnotation } from '../../engine/playground/example.ts';
import { decodeLink, encodeLink, type Shared } from '../../engine/playground/link.ts';
import { withText } from '../../engine/playground/retype.ts';
import { FIRST_EXAMPLE } from '../../lessons/lessons.ts';
import { hrefOf, route, type Parameters } from '../app/route.svelte.ts';
import { unsaved } from '../app/unsaved.svelte.ts';
import { handoutFile } from '../handout/handout.ts';
import { linkParametersIn } from './pasted-link.ts';

const PLAYGROUND_PATH = '/learn/playground';

const MAX_STEPS = 100;
/** Keys that follow each other this closely are one step to undo. */
const TYPING_MS = 1000;
/** The address follows a moment later, since browsers limit how often it may change. */
const ADDRESS_DELAY_MS = 300;

interface Session {
  /** What Reset goes back to: the link that was opened, or the usual example. */
  start: Shared;
  past: Shared[];
  shared: Shared;
  future: Shared[];
  /** The link that the address last had, which may lag behind `shared`. */
  code: string | null;
  /** The address's view options, for a visit that comes without any. */
  view: Record<string, string | null>;
}

function sessionOn(start: Shared): Session {
  return { start, past: [], shared: start, future: [], code: null, view: {} };
}

/** The playground's example, with its history. It outlasts a look elsewhere and a reload. */
class Playground {
  /** Why the link in the address could not be opened. */
  problem = $state<string | null>(null);
  private readonly kept = unsaved<Session>('playground');
  private lastTyped = -Infinity;
  /** The example before the typing began, and as the last key left it. */
  private typing: { from: Shared; to: Shared } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get session(): Session {
    return this.kept.value ?? sessionOn(FIRST_EXAMPLE);
  }

  /** Those shown beside the tokens, with dots between. Released links that name none had tags and trees. */
  get layers(): string {
    return route.get('layers') ?? (route.get('e') === null ? '' : 'tags.trees');
  }

  /** Shows the example of a link. The one before it is a step back. */
  open(code: string | null): void {
    const { past, shared, view } = this.session;
    const opened = code === null || code === this.session.code ? null : decodeLink(code);
    this.problem = opened && 'problem' in opened ? opened.problem : null;
    if (opened && 'shared' in opened) {
      const earlier = this.kept.value ? [...past, shared].slice(-MAX_STEPS) : [];
      this.kept.value = { ...sessionOn(opened.shared), past: earlier, code };
    } else if (code === null) route.set(view, { replace: true });
    this.kept.value &&= { ...this.session, view: this.view };
  }

  change(next: Shared, { isTyping = false } = {}): void {
    const { past, shared } = this.session;
    const goesOn = isTyping && performance.now() - this.lastTyped < TYPING_MS;
    this.lastTyped = isTyping ? performance.now() : -Infinity;
    this.show({ past: goesOn ? past : [...past, shared].slice(-MAX_STEPS), shared: next, future: [] });
  }

  type(text: string): void {
    const { shared } = this.session;
    // Each key is applied to the text as it was annotated, so a word that is typed again gets its annotation back.
    const from = this.typing?.to === shared ? this.typing.from : shared;
    const gold = withText(from.gold, text);
    if (textOfAnnotation(gold) === textOfAnnotation(shared.gold)) return;
    this.change({ ...shared, gold, system: withText(from.system, text) }, { isTyping: true });
    this.typing = { from, to: this.session.shared };
  }

  ask(question: string): void {
    this.change({ ...this.session.shared, question: question || undefined }, { isTyping: true });
  }

  undo(): void {
    const { past, shared, future } = this.session;
    this.lastTyped = -Infinity;
    if (past.length > 0)
      this.show({ past: past.slice(0, -1), shared: past[past.length - 1], future: [shared, ...future] });
  }

  redo(): void {
    const { past, shared, future } = this.session;
    if (future.length > 0) this.show({ past: [...past, shared], shared: future[0], future: future.slice(1) });
  }

  setView(changes: Session['view']): void {
    route.set(changes, { replace: true });
    this.kept.value = { ...this.session, view: this.view };
  }

  /** The link to this example as it is shown. A path on this disk would be of use to nobody else, and is left out. */
  get link(): string {
    const fragment = hrefOf(PLAYGROUND_PATH, this.parameters);
    return location.protocol === 'file:' ? fragment : new URL(fragment, location.href).href;
  }

  /** Opens a link wherever it was made. False if the text holds none. */
  follow(text: string): boolean {
    const parameters = linkParametersIn(text, PLAYGROUND_PATH);
    if (parameters) this.goTo(parameters);
    return parameters !== null;
  }

  /** Also where the address has not yet followed the last edit, and still is that link. */
  goTo(parameters: Parameters): void {
    clearTimeout(this.timer);
    this.kept.value &&= { ...this.session, code: null };
    this.open(String(parameters.e));
    route.go(PLAYGROUND_PATH, parameters, { replace: location.hash === '' });
  }

  handout(): Promise<Blob> {
    const title = textOfAnnotation(this.session.shared.gold);
    return handoutFile({ kind: 'example', title, parameters: this.parameters });
  }

  private get parameters(): Parameters {
    return { ...this.view, e: encodeLink(this.session.shared) };
  }

  private get view(): Session['view'] {
    return { layers: this.layers, formula: route.get('formula'), tag: route.get('tag') };
  }

  private show(changes: Partial<Session>): void {
    this.kept.value = { ...this.session, ...changes, view: this.view };
    this.problem = null;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (route.path !== PLAYGROUND_PATH) return;
      const code = encodeLink(this.session.shared);
      this.kept.value = { ...this.session, code };
      route.set({ layers: this.layers, e: code }, { replace: true });
    }, ADDRESS_DELAY_MS);
  }
}

export const playground = new Playground();
