import * as v from 'valibot';
import { METRIC_NAMES } from '../scoring/metrics/metric.ts';
import { ENCODINGS } from '../input/decode.ts';
import { FORMAT_IDS } from '../input/read-options.ts';

/** The shape of a benchmark's YAML file. Released files must keep opening, so keys may only be added. */

export const CONFIG_FORMAT = 1;
/** The id under which a leaderboard keeps the scores across data sets. */
export const OVERALL = 'overall';

export const DEFAULT_PAGE_TITLES = ['Tasks', 'Data sets', 'Metrics'] as const;

const described = <Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> =>
  v.pipe(schema, v.description(text));

const text = v.pipe(v.string('should be text'), v.nonEmpty('should not be empty'));
const id = v.pipe(text, v.regex(/^[^/\\]+$/, 'should hold no slash, since it names a file or folder'));
const list = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, 'should be a list');
const flag = v.optional(v.boolean('should be true or false'), false);
const oneOf = <const Options extends readonly string[]>(
  options: Options,
): v.PicklistSchema<Options, string> => v.picklist(options, `should be one of ${options.join(', ')}`);
const task = oneOf(METRIC_NAMES);
const address = v.pipe(text, v.regex(/^https?:\/\/\S+$/, 'should be an address that starts with https://'));
const speed = v.pipe(v.number('should be a number'), v.gtValue(0, 'should be above 0'));
const percentage = v.pipe(
  v.number('should be a number'),
  v.minValue(0, 'should be from 0 to 100'),
  v.maxValue(100, 'should be from 0 to 100'),
);

const goldSource = described(
  v.strictObject({
    url: v.optional(address),
    catalog: v.optional(v.strictObject({ repository: id, code: id, release: id })),
    file: v.optional(described(text, 'A path beside the YAML file.')),
    sha256: v.optional(
      v.pipe(text, v.regex(/^[0-9a-f]{64}$/, 'should be 64 hexadecimal digits in lower case')),
    ),
    format: v.optional(described(oneOf(FORMAT_IDS), 'The id of its format, in place of detection.')),
    encoding: v.optional(described(oneOf(Object.keys(ENCODINGS)), 'An encoding other than UTF-8.')),
  }),
  'Where a gold file comes from: one of url, catalog and file.',
);

const aliases = v.optional(described(list(id), 'Other folder names that a submission may use.'), []);

const dataset = v.strictObject({
  id: described(id, 'Its file or folder name in a submission.'),
  name: v.optional(text),
  aliases,
  licence: v.optional(text),
  optional: described(flag, 'Shown, but not required and outside the ranked Average.'),
  tasks: v.pipe(list(task), v.minLength(1, 'should name at least one task')),
  test: goldSource,
  dev: v.optional(goldSource),
});

const tagset = v.strictObject({
  id: described(id, 'Its folder name in a submission.'),
  name: v.optional(text),
  aliases,
  datasets: v.pipe(list(dataset), v.minLength(1, 'should hold at least one data set')),
});

export const DETAILS = {
  model: text,
  embeddings: v.optional(text),
  authors: v.optional(text),
  url: v.optional(address),
  cpu: v.optional(described(speed, 'Tokens per second, self-reported.')),
  gpu: v.optional(described(speed, 'Tokens per second, self-reported.')),
};

const percentages = v.record(
  // Not a picklist, which has no JSON Schema form as a record's key.
  v.pipe(
    v.string(),
    v.values([...METRIC_NAMES, 'Average'], `should be Average or one of ${METRIC_NAMES.join(', ')}`),
  ),
  percentage,
);

const publishedRow = v.strictObject({
  tagset: id,
  ...DETAILS,
  scores: described(
    v.record(id, v.strictObject({ f1: v.optional(percentages), alignedAccuracy: v.optional(percentages) })),
    `Percentages by data set id, or "${OVERALL}". What is left out is averaged by the usual rules.`,
  ),
});

const page = v.union(
  [
    v.strictObject({ title: text, text: v.string('should be text') }),
    v.strictObject({ default: described(oneOf(DEFAULT_PAGE_TITLES), 'A page that follows the setup.') }),
  ],
  `should each have a title and a text, or else a default: one of ${DEFAULT_PAGE_TITLES.join(', ')}`,
);

export const CONFIG = v.strictObject({
  format: v.optional(
    v.literal(CONFIG_FORMAT, `should be ${CONFIG_FORMAT}; a higher one needs a newer Goldlens`),
    CONFIG_FORMAT,
  ),
  title: text,
  language: text,
  missing: described(
    v.optional(v.picklist(['refuse', 'zero'], 'should be refuse or zero'), 'refuse'),
    'What becomes of a submission that lacks a required data set.',
  ),
  multipleRootsOkay: flag,
  tagsets: v.pipe(list(tagset), v.minLength(1, 'should hold at least one tagset')),
  pages: v.optional(described(list(page), 'In Markdown. Without this key, the default pages are shown.')),
  metrics: v.optional(
    described(
      list(v.strictObject({ name: text, code: text })),
      'Custom metrics, each a JavaScript function.',
    ),
    [],
  ),
  published: v.optional(
    described(
      v.strictObject({ source: text, rows: list(publishedRow) }),
      'Scores from elsewhere, shown but never recomputed.',
    ),
  ),
});
