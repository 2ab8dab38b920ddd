import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import {
  type AlignedSentence,
  alignedSentences,
} from '../../engine/benchmark/custom-metric/aligned-sentences.ts';
import {
  countsReturned,
  type Limits,
  limitsFor,
  MEBIBYTE,
  METRIC_FAILURES,
  type MetricResult,
  type Returned,
  scoreReturned,
} from '../../engine/benchmark/custom-metric/result.ts';
import { inUnits } from '../../engine/experiment/units.ts';
import type { Evaluation } from '../../engine/scoring/evaluation.ts';
import type { CountTable } from '../../engine/scoring/metrics/count-table.ts';
import { sizesOf } from '../../engine/scoring/metrics/sentence-counts.ts';
import type { ScoringJob } from '../files.ts';
import { scoredEvaluation } from '../scoring/corpora.ts';

type Failure = { error: string };
type OnStart = (limits: Limits) => void;

const PAGE_BYTES = 2 ** 16;
const STACK_BYTES = 128 * 1024;
const MESSAGE_CHARACTERS = 200;

/** Made before the user's code runs, so that it cannot replace what they use. */
const APPEND = '(list, json) => { list.push(JSON.parse(json)); }';
const DESCRIBE = `((text) => (thrown) => text(thrown).slice(0, ${MESSAGE_CHARACTERS}))(String)`;

/**
 * An interpreter with no host functions and no module loader. QuickJS cannot measure its allocations in
 * WebAssembly, so its own limit stops only single large ones: the real cap is a memory that cannot grow.
 * Handles are not freed one by one, because the whole instance is dropped after one use.
 */
async function newContext({ mebibytes }: Limits): Promise<QuickJSContext> {
  const pages = (mebibytes * MEBIBYTE) / PAGE_BYTES;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const runtime = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newRuntime();
  runtime.setMemoryLimit(mebibytes * MEBIBYTE);
  runtime.setMaxStackSize(STACK_BYTES);
  return runtime.newContext();
}

/** Null if they do not fit. */
function copyInto(context: QuickJSContext, groups: Iterable<AlignedSentence>[]): QuickJSHandle[] | null {
  const append = context.evalCode(APPEND).unwrap();
  const lists = groups.map(() => context.newArray());
  for (const [i, sentences] of groups.entries())
    for (const sentence of sentences) {
      const json = context.newString(JSON.stringify(sentence));
      if (context.callFunction(append, context.undefined, lists[i], json).error) return null;
      json.dispose();
    }
  return lists;
}

function readResult(context: QuickJSContext, returned: QuickJSHandle): Returned | Failure {
  const type = context.sameValue(returned, context.null) ? 'null' : context.typeof(returned);
  if (type === 'number') return context.getNumber(returned);
  if (type !== 'object')
    return {
      error: METRIC_FAILURES.returned(type === 'undefined' || type === 'null' ? 'nothing' : `a ${type}`),
    };
  const [correct, gold, system] = ['correct', 'gold', 'system'].map((name) => {
    const count = context.getProp(returned, name);
    return context.typeof(count) === 'number' ? context.getNumber(count) : NaN;
  });
  return { correct, gold, system };
}

function callMetric(
  context: QuickJSContext,
  code: string,
  lists: QuickJSHandle[],
  limits: Limits,
): Returned[] | Failure {
  const describe = context.evalCode(DESCRIBE).unwrap();
  const failure = (thrown: QuickJSHandle, explain: (cause: string) => string): Failure => {
    // With no memory left even for an error, QuickJS throws null.
    if (context.sameValue(thrown, context.null)) return { error: METRIC_FAILURES.memory(limits) };
    const described = context.callFunction(describe, context.undefined, thrown);
    const cause = described.error ? '' : context.getString(described.value).slice(0, MESSAGE_CHARACTERS);
    if (/^InternalError: (out of memory|string too long)/.test(cause))
      return { error: METRIC_FAILURES.memory(limits) };
    if (/^\w+Error: stack overflow/.test(cause)) return { error: METRIC_FAILURES.stack() };
    return { error: explain(cause || 'no message') };
  };

  const source = `(${code.trimEnd().replace(/;$/, '')}\n)`;
  const metric = context.evalCode(source, 'metric.js', { type: 'global' });
  if (metric.error) return failure(metric.error, METRIC_FAILURES.unreadable);
  if (context.typeof(metric.value) !== 'function')
    return { error: METRIC_FAILURES.unreadable('it is not a function') };
  const all: Returned[] = [];
  for (const list of lists) {
    const called = context.callFunction(metric.value, context.undefined, list);
    const returned = called.error
      ? failure(called.error, METRIC_FAILURES.threw)
      : readResult(context, called.value);
    if (typeof returned === 'object' && 'error' in returned) return returned;
    all.push(returned);
  }
  return all;
}

/** Calls a user's metric on each group, in a new interpreter. The clock starts, with `onStart`, once they are in. */
async function callOnEach(
  code: string,
  groups: Iterable<AlignedSentence>[],
  limits: Limits,
  onStart: OnStart,
): Promise<Returned[] | Failure> {
  const context = await newContext(limits);
  const lists = copyInto(context, groups);
  if (!lists) return { error: 'This data set is too large for a custom metric. Use a smaller one.' };

  onStart(limits);
  const deadline = performance.now() + 1000 * limits.seconds;
  let late = false;
  context.runtime.setInterruptHandler(() => (late ||= performance.now() > deadline));
  try {
    const result = callMetric(context, code, lists, limits);
    return late ? { error: METRIC_FAILURES.time(limits) } : result;
  } catch (error) {
    // The host's stack can run out before the interpreter's does. Firefox calls that an InternalError.
    const overflowed = error instanceof RangeError || (error as Error).name === 'InternalError';
    return { error: overflowed ? METRIC_FAILURES.stack() : METRIC_FAILURES.threw((error as Error).message) };
  }
}

export async function runInSandbox(
  code: string,
  sentences: Iterable<AlignedSentence>,
  limits: Limits,
  onStart: OnStart = () => {},
): Promise<MetricResult> {
  const returned = await callOnEach(code, [sentences], limits, onStart);
  return 'error' in returned ? returned : scoreReturned(returned[0]);
}

const limitsOn = ({ gold, system }: Evaluation): Limits => limitsFor(gold.words.count + system.words.count);

export async function runCustomMetric(
  job: ScoringJob,
  code: string,
  onStart: OnStart,
): Promise<MetricResult> {
  const evaluation = await scoredEvaluation(job);
  return runInSandbox(code, alignedSentences(evaluation), limitsOn(evaluation), onStart);
}

/** `value` is its score on the whole file. */
export async function countCustomMetric(
  job: ScoringJob,
  code: string,
  value: number,
  onStart: OnStart,
): Promise<CountTable | Failure> {
  const evaluation = inUnits(await scoredEvaluation(job));
  const alone = Array.from(alignedSentences(evaluation), (sentence) => [sentence]);
  const returned = await callOnEach(code, alone, limitsOn(evaluation), onStart);
  return 'error' in returned
    ? returned
    : countsReturned(returned, [...sizesOf(evaluation.gold.sentences.firstWord)], value);
}
