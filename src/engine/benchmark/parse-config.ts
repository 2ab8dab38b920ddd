import * as v from 'valibot';
import { isMap, isNode, isScalar, LineCounter, type Document } from 'yaml';
import { builtInMetric } from '../scoring/metrics/metric.ts';
import { CONFIG, OVERALL } from './config-schema.ts';
import type { Config } from './model.ts';
import { readYaml, type Fault, type Path } from './read-yaml.ts';

export interface ConfigError {
  line: number;
  column: number;
  message: string;
  excerpt: string;
}

export type ParsedConfig = { ok: true; config: Config } | { ok: false; mistakes: ConfigError[] };

type Complaint = [path: Path, message: string];

function explain(issue: v.BaseIssue<unknown>): Complaint {
  const path = (issue.path ?? []).map((step) => step.key as string | number);
  const key = path.findLast((step) => typeof step === 'string');
  if (issue.type !== 'strict_object')
    return [
      path,
      `"${key}" ${issue.type === 'record' ? 'should be a set of keys and values' : issue.message}.`,
    ];
  if (issue.expected === 'never')
    return [path, `"${key}" is not a key that belongs here. Check its spelling and indentation.`];
  if (issue.received === 'undefined' && key) return [path, `"${key}" is missing. Add it here.`];
  return [path, `${key ? `"${key}"` : 'The file'} should be a set of keys and values.`];
}

/** Beside the metrics, these head a leaderboard's columns. */
const HEADINGS = /^(Average|Tagset|Data set|Measure|Model|Embeddings|Status|Rank|Runs|Low|High|p|CPU|GPU)$/i;

/** The name that a custom metric goes by. A file that was written with a built-in name still opens. */
export function customName(name: string): string {
  return builtInMetric(name) || HEADINGS.test(name) ? `${name} (custom)` : name;
}

function* crossChecks({ tagsets, metrics, published }: Config, isEdited: boolean): Generator<Complaint> {
  function* repeats(
    items: readonly { id: string; aliases: string[] }[],
    path: Path,
    key = 'id',
  ): Generator<Complaint> {
    const seen = new Set<string>();
    for (const [i, item] of items.entries()) {
      const names = new Set([item.id, ...item.aliases].map((name) => name.toLowerCase()));
      for (const name of names)
        if (seen.has(name) || name === OVERALL || name in Object.prototype)
          yield [[...path, i, key], `The name "${name}" is taken. Choose another.`];
      for (const name of names) seen.add(name);
    }
  }
  yield* repeats(tagsets, ['tagsets']);
  yield* repeats(
    metrics.map(({ name }) => ({ id: name, aliases: [] })),
    ['metrics'],
    'name',
  );
  for (const [m, { name }] of metrics.entries())
    if (isEdited && customName(name) !== name)
      yield [
        ['metrics', m, 'name'],
        `The name "${name}" is that of a built-in metric or column. Choose another.`,
      ];
  for (const [t, { datasets }] of tagsets.entries()) {
    const path = ['tagsets', t, 'datasets'];
    yield* repeats(datasets, path);
    if (datasets.every(({ optional }) => optional))
      yield [path, 'Every data set is optional, so nothing could be ranked. Make one required.'];
    for (const [d, dataset] of datasets.entries()) {
      if (new Set(dataset.tasks).size < dataset.tasks.length)
        yield [[...path, d, 'tasks'], 'A task is named twice. Remove one.'];
      for (const split of ['test', 'dev'] as const) {
        const source = dataset[split];
        if (source && [source.url, source.catalog, source.file].filter(Boolean).length !== 1)
          yield [[...path, d, split], `"${split}" should have exactly one of url, catalog and file.`];
      }
    }
  }
  for (const [r, row] of (published?.rows ?? []).entries()) {
    const tagset = tagsets.find(({ id }) => id === row.tagset);
    if (!tagset)
      yield [
        ['published', 'rows', r, 'tagset'],
        `There is no tagset "${row.tagset}". Use one of the ids above.`,
      ];
    for (const key of tagset ? Object.keys(row.scores) : []) {
      if (key !== OVERALL && !tagset?.datasets.some(({ id }) => id === key))
        yield [['published', 'rows', r, 'scores', key], `This tagset has no data set "${key}".`];
    }
  }
}

/** Where the key at a path stands, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: Path): number {
  for (let length = path.length; length > 0; length--) {
    const parent = document.getIn(path.slice(0, length - 1), true);
    const step = path[length - 1];
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === step)?.key
      : document.getIn(path.slice(0, length), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}

/** Gives every mistake at once, each with its line and column. */
export function parseConfig(yaml: string, { isEdited = false } = {}): ParsedConfig {
  const lineCounter = new LineCounter();
  const refuse = (found: Fault[]): ParsedConfig => {
    const lines = yaml.split('\n');
    const mistakes = found
      .sort(([a], [b]) => a - b)
      .slice(0, 20)
      .map(([offset, message]) => {
        const { line, col } = lineCounter.linePos(offset);
        return {
          line: Math.max(1, line),
          column: Math.max(1, col),
          message,
          excerpt: (lines[line - 1] ?? '').slice(0, 160).trimEnd(),
        };
      });
    return { ok: false, mistakes };
  };

  const read = readYaml(yaml, lineCounter);
  if (!read.ok) return refuse(read.faults);
  const checked = v.safeParse(CONFIG, read.value, { abortPipeEarly: true });
  const complaints = checked.success
    ? [...crossChecks(checked.output, isEdited)]
    : checked.issues.map(explain);
  if (!checked.success || complaints.length > 0)
    return refuse(complaints.map(([path, message]) => [offsetOf(read.document, path), message]));
  const metrics = checked.output.metrics.map(({ name, code }) => ({ name: customName(name), code }));
  return { ok: true, config: { ...checked.output, metrics } };
}
