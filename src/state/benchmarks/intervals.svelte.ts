import type { Benchmark, Leaderboard } from '../../engine/benchmark/model.ts';
import { leaderboardWithIntervals } from '../../services/benchmark/intervals.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { loadDraws, saveDraws } from '../../storage/scratch.ts';
import { Task } from '../app/task.svelte.ts';

export function fullLeaderboard(benchmark: Benchmark, context: TaskContext): Promise<Leaderboard> {
  return leaderboardWithIntervals(benchmark, { get: loadDraws, set: saveDraws }, context);
}

/** Adds intervals to a leaderboard in the background, while its ranks are already showing. */
export class Intervals {
  readonly task = new Task();
  private done = $state.raw<{ benchmark: Benchmark; leaderboard: Leaderboard } | null>(null);

  /** Null until they are known for the benchmark as it is now. */
  of(benchmark: Benchmark | undefined): Leaderboard | null {
    return this.done && this.done.benchmark === benchmark ? this.done.leaderboard : null;
  }

  /** Gives the function that stops the work. */
  start(benchmark: Benchmark): () => void {
    const timer = setTimeout(async () => {
      if (!benchmark.submissions.some(({ published }) => published)) return;
      const leaderboard = await this.task.run('Resampling for the intervals', (context) =>
        fullLeaderboard(benchmark, context),
      );
      if (leaderboard) this.done = { benchmark, leaderboard };
    });
    return () => {
      clearTimeout(timer);
      this.task.cancel();
    };
  }
}
