import { groupBy } from '../primitives/group-by.ts';
import { counted } from '../primitives/numbers.ts';
import { formatScore, metricNamed } from '../scoring/metrics/metric.ts';
import { cutsWords } from './choose-metrics.ts';
import { rankSystems, scopeOf, type ScoredExperiment } from './ranking.ts';

/** More than so many are counted, not named. */
const MOST_NAMED = 4;

const listed = (items: readonly string[], what: string): string =>
  items.length > MOST_NAMED ? counted(items.length, what) : new Intl.ListFormat('en-GB').format(items);

/** One sentence on which tokenizer suits each data set. Null if none has a Fertility. */
export function tokenizerAdvice(experiment: ScoredExperiment): string | null {
  const fertility = metricNamed('Fertility');
  const sets = experiment.datasets.map(({ name }, dataset) => {
    const standings = rankSystems(experiment, scopeOf(experiment, fertility, dataset));
    const named = (rank: number | null): string[] =>
      standings.filter((each) => each.rank === rank).map(({ system }) => system.name);
    return { name, best: named(1), lossy: named(null), least: standings[0]?.score.mean };
  });
  const won = sets.filter(({ best }) => best.length > 0);
  const wins = groupBy(won, ({ best }) => best.join('\n'))
    .sort((a, b) => b.length - a.length)
    .map((same, i) => {
      const { best } = same[0];
      if (experiment.systems.filter(cutsWords).length === 1) {
        const counts = [
          ...new Set(
            same
              .map(({ least }) => least)
              .sort((a, b) => a - b)
              .map((least) => formatScore(fertility, least)),
          ),
        ];
        return `${best[0]} needs ${counts[0]}${counts.length > 1 ? ` to ${counts.at(-1)}` : ''} pieces a token`;
      }
      const places = same.map(
        ({ name, least }, j) => `${name} (${formatScore(fertility, least)}${i + j === 0 ? ' a token' : ''})`,
      );
      const verb = `${best.length > 1 ? 'need' : 'needs'} the fewest pieces `;
      return `${listed(best, 'tokenizer')} ${i === 0 ? verb : ''}for ${listed(places, 'data set')}`;
    });
  const lossy = [...new Set(sets.flatMap((set) => set.lossy))];
  const lost = sets.filter((set) => set.lossy.length > 0).map(({ name }) => name);
  const clauses = [
    wins.join(', and '),
    lossy.length > 0 &&
      `${listed(lossy, 'tokenizer')} ${lossy.length > 1 ? 'lose' : 'loses'} text ${lossy.length > 1 && lost.length > 1 ? 'in some of' : 'in'} ${listed(lost, 'data set')}`,
  ].filter(Boolean);
  return clauses.length > 0 ? `${clauses.join('; ')}.` : null;
}
