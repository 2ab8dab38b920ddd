import type { Role } from '../problems/notice.ts';
import type { FileRef, Setup } from './setup.ts';

const GOLD_WORDS: Record<string, number> = {
  gold: 4,
  goldstandard: 4,
  ref: 3,
  reference: 3,
  truth: 3,
  expected: 3,
  key: 2,
  manual: 2,
  ud: 1,
  test: 1,
  dev: 1,
};
const SYSTEM_WORDS =
  /^(sys|systems?|pred|preds|predicted|predictions?|out|outputs?|hyp|hypothesis|parsed|tagged|auto|results?|submission|baseline|model)$/;

/** Above 0 for a name that suggests gold, below for one that suggests a system. */
function goldness(path: string): number {
  const words = path
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  // In "gold-tokens", gold describes a system's input.
  const own = words.filter((word, i) => !(word === 'gold' && /^(tok|seg|sent)/.test(words[i + 1] ?? '')));
  const score = Math.max(0, ...own.map((word) => (Object.hasOwn(GOLD_WORDS, word) ? GOLD_WORDS[word] : 0)));
  return score - (words.some((word) => SYSTEM_WORDS.test(word)) ? 3 : 0);
}

export function isNamedAsGold({ name }: FileRef): boolean {
  return goldness(name) >= 3;
}

/** Appends systems, leaving out repeats and numbering those that share a name. */
function withSystems(setup: Setup, added: FileRef[]): Setup {
  const systems = [...setup.systems];
  for (const ref of added) {
    if (systems.some(({ file, name }) => file === ref.file && name === ref.name)) continue;
    let { name } = ref;
    for (let n = 2; systems.some((system) => system.name === name); n++)
      name = ref.name.replace(/(\.[^./]*)?$/, ` (${n})$1`);
    systems.push({ ...ref, name });
  }
  return { ...setup, systems };
}

/** Gives new files their roles: the stated one, or else the one that their names suggest. */
export function withFiles(setup: Setup, added: FileRef[], role?: Role): Setup {
  if (added.length === 0 || role === 'system') return withSystems(setup, added);
  const gold = added.reduce((best, ref) => (goldness(ref.name) > goldness(best.name) ? ref : best));
  const others = added.filter((ref) => ref !== gold);
  const score = goldness(gold.name);
  const takesGold = role === 'gold' || (setup.gold ? isNamedAsGold(gold) : others.length > 0 || score >= 0);
  if (!takesGold) return withSystems(setup, added);
  // A new gold that comes with systems of its own starts afresh.
  return withSystems(
    { ...setup, gold, systems: others.length > 0 && setup.gold ? [] : setup.systems },
    others,
  );
}

/** Makes a system the gold file, and the gold file a system. */
export function withSwapped(setup: Setup, index: number): Setup {
  const systems = setup.gold ? setup.systems.with(index, setup.gold) : setup.systems.toSpliced(index, 1);
  return { ...setup, gold: setup.systems[index], systems };
}

export function withFileReplaced(setup: Setup, old: FileRef, changed: FileRef): Setup {
  const replaced = (ref: FileRef): FileRef => (ref === old ? changed : ref);
  return { ...setup, gold: setup.gold && replaced(setup.gold), systems: setup.systems.map(replaced) };
}
