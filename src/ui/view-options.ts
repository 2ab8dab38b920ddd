import type { Selection } from '../engine/analysis/selection.ts';
import type { System } from '../engine/experiment/ranking.ts';
import type { Coverage } from '../engine/scoring/metrics/tag-scores.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import type { Ask } from '../services/scoring/queries.ts';
import type { route } from '../state/app/route.svelte.ts';
import { type ChoiceProps, listed, type Options } from './widgets/options.ts';
import { recordOf } from '../engine/primitives/group-by.ts';

/** The choices that a view offers. The page keeps them in the address. */
export type ViewOptions = Pick<typeof route, 'get' | 'choice' | 'set'>;

/** The props of a control for one option of the address. By default it is `preferred`, or else the first. */
export function viewChoice<const T extends string>(
  view: ViewOptions,
  key: string,
  options: Options<T>,
  preferred?: NoInfer<T>,
): Required<Omit<ChoiceProps<T>, 'label'>> {
  const values = listed<T>(options).map(([value]) => value);
  return {
    options,
    value: view.choice(key, preferred ? [preferred, ...values] : values),
    onchange: (value) => view.set({ [key]: value }),
  };
}

/** What the switches above the tag averages say. Exports follow them too. */
export function coverageOf(view: ViewOptions): Coverage {
  return { goldTagsOnly: view.get('classes') === 'gold', alignedOnly: view.get('words') === 'aligned' };
}

/** Whether the lab has opened this experiment. Words on what stands out would then answer its questions. */
export function isForLab(view: ViewOptions): boolean {
  return view.get('lab') !== null && view.get('lab') === view.get('run');
}

/** A list of ids in the address, as JSON, since an id may hold any character. */
export function idsIn(option: string | null): string[] | null {
  try {
    const ids: unknown = JSON.parse(option ?? '');
    return Array.isArray(ids) ? ids : null;
  } catch {
    return null;
  }
}

/** What every tab of a result gets. */
export interface ResultProps {
  report: Report;
  ask: Ask;
  view: ViewOptions;
  onopen: (selection: Selection) => void;
}

/** What every view of several systems gets. `ask` is about them, in this order. */
export interface SystemsProps extends Pick<ResultProps, 'ask' | 'view'> {
  systems: System[];
  /** With the system whose number was opened. */
  onopen: (selection: Selection, system: System) => void;
}

/** Clears the view options that belong to one opening of the explorer. */
export const EXPLORER_OPTIONS = recordOf(
  ['show', 'page', 'draw', 'sort', 'error', 'tag', 'relation', 'feat', 'word'],
  () => null,
);
