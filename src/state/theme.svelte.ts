import { MediaQuery } from 'svelte/reactivity';

const KEY = 'goldlens.theme';

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Follows the device until the user chooses otherwise. */
class Theme {
  private readonly deviceIsDark = new MediaQuery('prefers-color-scheme: dark');
  private chosen = $state(remembered());

  get dark(): boolean {
    return this.chosen ? this.chosen === 'dark' : this.deviceIsDark.current;
  }

  apply(): void {
    document.documentElement.dataset.theme = this.chosen ?? 'device';
  }

  toggle(): void {
    const dark = !this.dark;
    this.chosen = dark === this.deviceIsDark.current ? null : dark ? 'dark' : 'light';
    this.apply();
    try {
      if (this.chosen) localStorage.setItem(KEY, this.chosen);
      else localStorage.removeItem(KEY);
    } catch {
      // With storage blocked, the choice lasts until the page is closed.
    }
  }
}

export const theme = new Theme();
