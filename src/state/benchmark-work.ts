import { cancelGoldIntake } from './benchmark-gold.ts';
import { cancelCustomMetrics } from './custom-metrics.ts';
import { runPendingMetrics } from './custom-scores.ts';
import { cancelSubmissionWork } from './submission-check.ts';
import { scorePending } from './submissions.ts';
import { Task } from './task.svelte.ts';

/** The one piece of work that benchmarks do at a time. It goes on when the user changes tab. */
export const benchmarkTask = new Task(() => {
  cancelSubmissionWork();
  cancelCustomMetrics();
  cancelGoldIntake();
});

/** Scores whatever is new or stale, or only these submissions, then runs the custom metrics that the user has agreed to. */
export async function bringUpToDate(id: string, only: readonly string[] | null = null): Promise<void> {
  await benchmarkTask.run('Scoring', async (onProgress, signal) => {
    await scorePending(id, only, onProgress, signal);
    await runPendingMetrics(id, onProgress, signal);
  });
}
