import { goldNeeds } from '../../src/engine/benchmark/gold.ts';
import { PACK_MANIFEST, PACK_YAML } from '../../src/engine/benchmark/pack-manifest.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { LEADERBOARD } from '../../src/engine/benchmark/records-schema.ts';
import { readVersioned } from '../../src/engine/benchmark/versioned-json.ts';
import {
  ARCHIVE_TOO_LARGE,
  FILE_TOO_LARGE,
  MAX_ARCHIVE_BYTES,
  MAX_FILE_BYTES,
} from '../../src/engine/files/limits.ts';
import { baseName } from '../../src/engine/file-names.ts';
import { dataEntries } from '../../src/engine/files/data-entries.ts';
import { isZip, zipEntries } from '../../src/engine/files/zip.ts';
import { previewUtf8 } from '../../src/engine/formats/utf8.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { Refusal } from '../../src/engine/problems/refusal.ts';
import type { OnProgress } from '../../src/engine/progress.ts';
import { blobOf, bytesOf } from '../blobs.ts';
import { explainRefusal } from '../offered.ts';
import type { Offered } from '../protocol.ts';
import { readFullPack } from './full-pack.ts';
import type { Mistaken, Opened } from './protocol.ts';

interface Member {
  name: string;
  read(): Promise<Uint8Array>;
}

/** A zip by itself is looked into. Among other files it may be gold, and stays whole. */
async function membersOf(offered: Offered[]): Promise<Member[]> {
  const log = new ProblemLog('gold');
  if (offered.length === 1 && isZip(await bytesOf(offered[0].blob.slice(0, 4)))) {
    if (offered[0].blob.size > MAX_ARCHIVE_BYTES) throw log.refusal(ARCHIVE_TOO_LARGE, 1);
    return zipEntries(await bytesOf(offered[0].blob), log).map(({ name, read }) => ({
      name,
      read: async () => read(),
    }));
  }
  return offered.map(({ name, blob }) => ({
    name,
    read: () =>
      blob.size > MAX_FILE_BYTES ? Promise.reject(log.refusal(FILE_TOO_LARGE, 1, name)) : bytesOf(blob),
  }));
}

async function openPack(
  manifest: Member,
  members: Member[],
  onProgress: OnProgress,
): Promise<Opened | Mistaken> {
  const folder = manifest.name.slice(0, -PACK_MANIFEST.length);
  const byName = new Map(members.map((member) => [member.name, member]));
  const contents = await readFullPack((path) => byName.get(folder + path)?.read(), onProgress);
  const parsed = parseConfig(contents.yaml);
  return parsed.ok
    ? { kind: 'pack', ...contents }
    : { kind: 'mistakes', name: PACK_YAML, mistakes: parsed.mistakes };
}

async function openSetup(setup: Member, members: Member[]): Promise<Opened | Mistaken> {
  const yaml = previewUtf8(await setup.read());
  const parsed = parseConfig(yaml);
  if (!parsed.ok) return { kind: 'mistakes', name: setup.name, mistakes: parsed.mistakes };
  const named = new Set(
    goldNeeds(parsed.config).map(({ source, url }) => baseName(source.file ?? url ?? '')),
  );
  const beside: Offered[] = [];
  for (const { name, read } of members)
    if (named.has(baseName(name))) beside.push({ name, blob: blobOf([await read()]) });
  return { kind: 'setup', yaml, beside };
}

async function openLeaderboard({ name, read }: Member): Promise<Opened> {
  const kind = { noun: 'leaderboard', format: 'goldlens-leaderboard', version: 1, schema: LEADERBOARD };
  return { kind: 'leaderboard', leaderboard: readVersioned(name, previewUtf8(await read()), kind) };
}

function openMembers(members: Member[], onProgress: OnProgress): Promise<Opened | Mistaken> {
  const visible = members.filter((member) => dataEntries([member]).length > 0);
  const manifest = visible.find(({ name }) => baseName(name) === PACK_MANIFEST);
  if (manifest) return openPack(manifest, members, onProgress);
  const [setups, jsons] = [/\.ya?ml(\.txt)?$/i, /\.json$/i].map((ending) =>
    visible.filter(({ name }) => ending.test(name)),
  );
  const candidates = setups.length > 0 ? setups : jsons;
  const usual = candidates.filter(({ name }) => [PACK_YAML, 'leaderboard.json'].includes(baseName(name)));
  const [chosen, another] = usual.length > 0 ? usual : candidates;
  if (!chosen)
    throw new Error(
      'There is no benchmark here. Choose a YAML file, a full pack or a leaderboard.json. A participant pack is not opened here: unzip it and see its README.',
    );
  if (another)
    throw new Error(`Both ${chosen.name} and ${another.name} could be the benchmark. Choose one at a time.`);
  return setups.length > 0 ? openSetup(chosen, members) : openLeaderboard(chosen);
}

/** Finds out what the files are, and checks them. It stores nothing. */
export async function openOffered(offered: Offered[], onProgress: OnProgress): Promise<Opened | Mistaken> {
  try {
    return await openMembers(await membersOf(offered), onProgress);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Error(explainRefusal(offered[0].name.split('/')[0], error), { cause: error });
  }
}
