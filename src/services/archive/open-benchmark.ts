import { matchGoldFiles } from '../../engine/benchmark/gold.ts';
import { withDistinctModels } from '../../engine/benchmark/leaderboard.ts';
import type { Leaderboard } from '../../engine/benchmark/model.ts';
import { parseConfig, type ConfigError } from '../../engine/benchmark/parse-config.ts';
import { dataEntries } from '../../engine/input/archives/data-entries.ts';
import { LEADERBOARD, PACK, PACK_YAML, readVersioned } from '../../engine/library/manifests.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { previewUtf8 } from '../../engine/primitives/utf8.ts';
import { Refusal } from '../../engine/problems/refusal.ts';
import { blobOf } from '../blobs.ts';
import type { PickedFile } from '../files.ts';
import { explainRefusal } from '../import/intake.ts';
import { ArchiveReader, membersOf, type Member } from './container.ts';
import { readFullPack, type PackContent } from './full-pack.ts';
import { readParticipantPack } from './read-participant-pack.ts';

/** `beside` holds the files that may be the YAML's gold. */
export type OpenedBenchmark =
  | { kind: 'setup'; yaml: string; beside: PickedFile[] }
  | ({ kind: 'pack' } & PackContent)
  | { kind: 'leaderboard'; leaderboard: Leaderboard };

export interface InvalidConfig {
  kind: 'invalid';
  name: string;
  mistakes: ConfigError[];
}

type Opened = OpenedBenchmark | InvalidConfig;

async function openSetup(setup: Member, members: Member[]): Promise<Opened> {
  const yaml = previewUtf8(await setup.read());
  const parsed = parseConfig(yaml);
  if (!parsed.ok) return { kind: 'invalid', name: setup.name, mistakes: parsed.mistakes };
  const beside: PickedFile[] = [];
  for (const { name, read } of new Set(matchGoldFiles(parsed.config, members).map(([, member]) => member)))
    beside.push({ name, blob: blobOf([await read()]) });
  return { kind: 'setup', yaml, beside };
}

async function openMembers(members: Member[], onProgress: OnProgress): Promise<Opened> {
  const archive = new ArchiveReader(PACK, members);
  if (archive.folder !== undefined) {
    const pack = await readFullPack(archive, onProgress);
    const parsed = parseConfig(pack.yaml);
    return parsed.ok
      ? { kind: 'pack', ...pack }
      : { kind: 'invalid', name: PACK_YAML, mistakes: parsed.mistakes };
  }
  const forParticipants = await readParticipantPack(members);
  if (forParticipants) return { kind: 'pack', ...forParticipants };

  const visible = members.filter((member) => dataEntries([member]).length > 0);
  const [setups, jsons] = [/\.ya?ml(\.txt)?$/i, /\.json$/i].map((ending) =>
    visible.filter(({ name }) => ending.test(name)),
  );
  const candidates = setups.length > 0 ? setups : jsons;
  const usual = candidates.filter(({ name }) => [PACK_YAML, LEADERBOARD.name].includes(baseName(name)));
  const [chosen, another] = usual.length > 0 ? usual : candidates;
  if (!chosen && members.some(({ name }) => name.endsWith('handout.html')))
    throw new Error('This is a handout, with Goldlens inside. Open it with a double click.');
  if (!chosen)
    throw new Error('There is no benchmark here. Choose a YAML file, a pack or a leaderboard.json.');
  if (another)
    throw new Error(`Both ${chosen.name} and ${another.name} could be the benchmark. Choose one at a time.`);
  if (setups.length > 0) return openSetup(chosen, members);
  return {
    kind: 'leaderboard',
    leaderboard: withDistinctModels(
      readVersioned(chosen.name, previewUtf8(await chosen.read()), LEADERBOARD),
    ),
  };
}

/** Finds out what the files are, and checks them. It stores nothing. */
export async function openBenchmark(picked: PickedFile[], onProgress: OnProgress): Promise<Opened> {
  try {
    return await openMembers(await membersOf(picked), onProgress);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Error(explainRefusal(picked[0].name.split('/')[0], error), { cause: error });
  }
}
