import { stringify } from 'yaml';
import { goldEntry, goldFileSpecs } from '../../engine/benchmark/gold.ts';
import { parseConfig } from '../../engine/benchmark/parse-config.ts';
import { setupInReadme } from '../../engine/benchmark/participant-setup.ts';
import { byName } from '../../engine/experiment/path-names.ts';
import { PARTICIPANT_PACK } from '../../engine/library/manifests.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import { previewUtf8 } from '../../engine/primitives/utf8.ts';
import { refOfImported } from '../files.ts';
import { importBytes } from '../import/import-files.ts';
import { ArchiveReader, type Member } from './container.ts';
import type { PackContent } from './full-pack.ts';

const README = 'README.md';

const textOf = async ({ read }: Member): Promise<string> =>
  previewUtf8(await read()).replaceAll('\r\n', '\n');

const within = (members: Member[], folder: string): Member[] =>
  members.flatMap(({ name, read }) =>
    name.startsWith(folder) ? { name: name.slice(folder.length), read } : [],
  );

async function setupOfFirstRelease(members: Member[]): Promise<[setup: unknown, members: Member[]] | null> {
  const readme = members.find(({ name }) => baseName(name) === README);
  if (!readme) return null;
  const own = within(members, readme.name.slice(0, -README.length));
  const texts = await Promise.all(
    own
      .filter(({ name }) => /^pages\/\d.*\.md$/.test(name))
      .sort(byName)
      .map(textOf),
  );
  const pages = texts.map((text) => ({
    title: /^# (.+)/.exec(text)?.[1] ?? 'Page',
    text: text.replace(/^# .+\s*/, ''),
  }));
  const setup = setupInReadme(
    await textOf(readme),
    own.map(({ name }) => name),
    pages,
  );
  return setup && [setup, own];
}

/** Null if the files are no participant pack. */
export async function readParticipantPack(members: Member[]): Promise<PackContent | null> {
  const archive = new ArchiveReader(PARTICIPANT_PACK, members);
  const found =
    archive.folder === undefined
      ? await setupOfFirstRelease(members)
      : ([(await archive.manifest()).setup, within(members, archive.folder)] as const);
  if (!found) return null;
  const [setup, own] = found;
  const yaml = stringify(setup, { aliasDuplicateObjects: false });
  const parsed = parseConfig(yaml);
  if (!parsed.ok) throw archive.damaged(`its setup has a mistake (${parsed.mistakes[0].message})`);

  const pack: PackContent = { yaml, gold: {}, submissions: [], files: [], isParticipantPack: true };
  for (const spec of goldFileSpecs(parsed.config)) {
    const member = own.find(({ name }) => name === spec.source.file);
    // A test set that the organiser had not loaded has no raw text.
    if (!member && spec.split === 'test') continue;
    if (!member) throw archive.damaged(`${spec.source.file} is missing`);
    const tagset = parsed.config.tagsets.length > 1 ? [spec.tagset.id] : [];
    const name = [...tagset, spec.dataset.id, baseName(member.name)].join('-');
    const file = await importBytes({ name, bytes: await member.read() });
    pack.files.push(file);
    Object.assign(pack.gold, goldEntry(spec, refOfImported(file)));
  }
  return pack;
}
