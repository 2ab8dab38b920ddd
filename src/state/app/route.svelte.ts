/** A null value removes its parameter. */
export type Parameters = Record<string, string | number | null>;

function parse(): { path: string; parameters: Record<string, string> } {
  const [, path, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { path: path || '/', parameters: Object.fromEntries(new URLSearchParams(query)) };
}

export function hrefOf(path: string, parameters: Parameters = {}): string {
  const entries = Object.entries(parameters).flatMap(([key, value]) =>
    value === null ? [] : [[key, String(value)]],
  );
  return entries.length > 0 ? `#${path}?${new URLSearchParams(entries)}` : `#${path}`;
}

/** The address's fragment. View options live here, so that Back and reload work. */
class Route {
  private current = $state.raw(parse());
  readonly path = $derived(this.current.path);

  /** Calls `onNavigate` when the user, not the app, changes the address. */
  listen(onNavigate: (previousPath: string) => void): void {
    // `hashchange` comes later, and until then the app could write the old path over the new one.
    addEventListener('popstate', () => {
      const previous = this.current.path;
      this.current = parse();
      onNavigate(previous);
    });
  }

  get(key: string): string | null {
    return Object.hasOwn(this.current.parameters, key) ? this.current.parameters[key] : null;
  }

  /** The parameter if it is one of the choices, otherwise the first choice. */
  choice<const T extends string>(key: string, choices: readonly T[]): T {
    return choices.find((choice) => choice === this.get(key)) ?? choices[0];
  }

  go(path: string, parameters: Parameters = {}, { replace = false } = {}): void {
    const href = hrefOf(path, parameters);
    if (href === location.hash) return;
    history[replace ? 'replaceState' : 'pushState'](null, '', href);
    this.current = parse();
  }

  set(changes: Parameters, options: { replace?: boolean } = {}): void {
    this.go(this.path, { ...this.current.parameters, ...changes }, options);
  }
}

export const route = new Route();
