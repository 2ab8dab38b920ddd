import { MediaQuery } from 'svelte/reactivity';
import { readSetting, writeSetting } from './local-settings.ts';

/** Follows the device until the user chooses otherwise. */
class Theme {
  private readonly deviceIsDark = new MediaQuery('prefers-color-scheme: dark');
  private chosen = $state(readSetting('theme'));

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
    writeSetting('theme', this.chosen);
  }
}

export const theme = new Theme();
