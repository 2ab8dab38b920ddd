import { isMap } from 'yaml';
import { isEnhanced, OFFICIAL_METRICS } from '../scoring/metrics/item-metrics.ts';
import { editYaml, type Edit } from './edit-yaml.ts';
import { readYaml, type Path } from './read-yaml.ts';

/** One place in a file that may not be valid yet, for a form to read and change. */
export class Draft {
  private constructor(
    private readonly value: unknown,
    private readonly path: Path,
    private readonly onedit: (edits: Edit[]) => void,
  ) {}

  /** Null if the text is not a YAML set of keys and values. */
  static of(yaml: string, onchange: (yaml: string) => void): Draft | null {
    const read = readYaml(yaml);
    return read.ok && isMap(read.document.contents)
      ? new Draft(read.value, [], (edits) => onchange(editYaml(yaml, ...edits)))
      : null;
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  get text(): string {
    return typeof this.value === 'object' ? '' : String(this.value ?? '');
  }

  get items(): Draft[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
  }

  at(step: string | number): Draft {
    const holder = (typeof this.value === 'object' ? this.value : null) as Record<string, unknown> | null;
    return new Draft(holder?.[step], [...this.path, step], this.onedit);
  }

  /** Undefined removes it. */
  set(value: unknown): void {
    this.onedit([[this.path, value]]);
  }

  /** Sets several keys in one change. */
  assign(fields: Record<string, unknown>): void {
    this.onedit(Object.entries(fields).map(([key, value]) => [[...this.path, key], value]));
  }

  append(value: unknown): void {
    if (Array.isArray(this.value)) this.at(this.value.length).set(value);
    else this.set([value]);
  }
}

/** The thirteen tasks of CoNLL 2018. */
const STANDARD_TASKS = OFFICIAL_METRICS.filter((task) => !isEnhanced(task));

export const NEW_DATASET = { id: '', tasks: STANDARD_TASKS, test: { file: '' } };
export const NEW_TAGSET = { id: '', datasets: [NEW_DATASET] };
export const NEW_METRIC = {
  name: '',
  code: `function (sentences) {
  // Return { correct, gold, system }, or a score from 0 to 1.
  const same = sentences.filter(({ gold, system }) => gold.length === system.length);
  return same.length / sentences.length;
}
`,
};

export const NEW_BENCHMARK = `format: 1
title: ''
language: ''
tagsets:
  - id: ud
    datasets:
      # A submission names its file after the id.
      - id: ''
        tasks: [${STANDARD_TASKS.join(', ')}]
        test:
          file: ''
`;
