import { expose } from 'comlink';
import { alignedSentences } from '../src/engine/custom-metric/aligned-sentences.ts';
import { limitsFor, type Limits } from '../src/engine/custom-metric/limits.ts';
import type { MetricResult } from '../src/engine/custom-metric/result.ts';
import { evaluationOf } from './evaluations.ts';
import type { Job } from './protocol.ts';
import { runInSandbox } from './sandbox.ts';

async function run(job: Job, code: string, onStart: (limits: Limits) => void): Promise<MetricResult> {
  const outcome = await evaluationOf(job);
  if (!outcome.ok) {
    const [{ file, line, message, remedy }] = outcome.notices;
    return { error: `${job[file].slot.name}, line ${line}: ${message} ${remedy}` };
  }
  const { gold, system } = outcome.value;
  const limits = limitsFor(gold.words.count + system.words.count);
  return runInSandbox(code, alignedSentences(outcome.value), limits, onStart);
}

const customMetricApi = { run };
export type CustomMetricApi = typeof customMetricApi;

expose(customMetricApi);
