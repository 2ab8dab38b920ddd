import { METRICS } from '../scoring/metrics/metrics.ts';
import { OVERALL } from './config-schema.ts';
import type { LeaderboardRow, TagsetLeaderboard } from './model.ts';

/** Says which figures of a table reflect only a missing layer. `scope` is a data set's id, or `overall`. */
export function remarksOn(
  rows: readonly LeaderboardRow[],
  datasets: TagsetLeaderboard['datasets'],
  scope: string,
): string[] {
  const covered = datasets.filter(({ id, optional }) => (scope === OVERALL ? !optional : id === scope));
  const ofGold = covered.flatMap(({ id, name }) => {
    const tasks = METRICS.filter((task) => rows.some((row) => row.scores[id].notAnnotated?.includes(task)));
    return tasks.length > 0
      ? `The gold of ${name} is not annotated for ${tasks.join(', ')}. Those figures say nothing about a system, yet count towards Average until the setup drops those tasks.`
      : [];
  });
  const lacking = (row: LeaderboardRow): string | undefined => row.scores[scope].notPredicted?.join(', ');
  const ofSystems = [...new Set(rows.flatMap((row) => lacking(row) ?? []))].map((tasks) => {
    const models = rows.filter((row) => lacking(row) === tasks).map(({ model }) => model);
    return `${tasks}: entered but not predicted by ${models.join(', ')}. The official figures count.`;
  });
  return [...ofGold, ...ofSystems];
}
