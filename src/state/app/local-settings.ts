/** Small settings in localStorage. Where that is blocked, they last until the page is closed. */

export function readSetting(name: string): string | null {
  try {
    return localStorage.getItem(`goldlens.${name}`);
  } catch {
    return null;
  }
}

export function writeSetting(name: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`goldlens.${name}`);
    else localStorage.setItem(`goldlens.${name}`, value);
  } catch {
    // The caller keeps the value in memory.
  }
}
