import { type Zippable, zipSync } from 'fflate';
import { corpusPathOf, filesUnderPaths } from '../input/archives/packed-paths.ts';
import { type PlainFile, unpack } from '../input/archives/unpack.ts';
import { readSources } from '../input/detection/read-pair.ts';
import { conllu } from '../input/formats/conllu.ts';
import { type ReadOptions, readOptionsOf } from '../input/read-options.ts';
import { type ReadCorpus, readCorpus, type Source } from '../input/read.ts';
import { describeText, type FileText } from '../input/text-prefix.ts';
import { Checksum } from '../primitives/checksum.ts';
import type { Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { attempt, both, type Outcome } from '../problems/refusal.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { evaluateOutput, evaluateTokenizer } from '../scoring/subwords/evaluate.ts';
import type { Tokenizer } from '../scoring/subwords/pieces.ts';
import { bootstrap } from './bootstrap.ts';
import { byName } from './path-names.ts';
import { type ScoredPair, scoredPair, type ScoreRequest } from './runner.ts';
import { fileKey, type Pair, reportKey } from './setup.ts';

/** Where the files of a comparison lie: on disk for the command, in memory for the library. */
export interface ContentStore<Content> {
  read(content: Content): Uint8Array;
  /** For what comes out of an archive. */
  keep(bytes: Uint8Array): Content;
  checksum(bytes: Uint8Array): string;
}

interface NamedContent<Content> extends ReadOptions {
  name: string;
  content: Content;
}

export interface GivenFile<Content> extends NamedContent<Content> {
  /** As in `OutputPath`. */
  above?: number;
  /** It was named by itself, not found in a folder. */
  isLoose: boolean;
}

export interface OpenedFile<Content> extends NamedContent<Content> {
  /** The checksum. */
  file: string;
  text: FileText;
}

type OpenedPair<Content> = Omit<Pair, 'peers'> &
  Record<Role, OpenedFile<Content>> & { peers?: OpenedFile<Content>[] };

/** The pieces of a comparison, which can run on any thread. Arguments and results are plain data. */
export class FileTasks<Content> {
  private lastGold?: { key: string; source: Source; read: Outcome<ReadCorpus> };
  /** By report key: the gold sentences that an output has whole. */
  private readonly coverages = new Map<string, number[] | undefined>();
  private lastTokenizer?: { file: string; loaded: Outcome<Tokenizer> };
  /** To be set before a tokenizer is scored, so that a host can fetch its code only then. */
  loadTokenizer!: (files: Iterable<PlainFile>) => Tokenizer;

  constructor(private readonly store: ContentStore<Content>) {}

  open({
    name,
    content,
    isLoose,
    above: _,
    role,
    ...reading
  }: GivenFile<Content> & { role: Role }): Outcome<OpenedFile<Content>[]> {
    const { store } = this;
    const bytes = store.read(content);
    return attempt(() =>
      Array.from(filesUnderPaths({ name, bytes }, new ProblemLog('system'), isLoose), (plain) => {
        const file = store.checksum(plain.bytes);
        const { detected: _, ...text } = describeText(plain, reading, role);
        return {
          ...reading,
          name: plain.name,
          content: plain.bytes === bytes ? content : store.keep(plain.bytes),
          file,
          text,
        };
      }),
    );
  }

  /** The files of one corpus as one zip. */
  join(parts: OpenedFile<Content>[]): OpenedFile<Content> {
    const name = corpusPathOf(parts[0].name);
    const [entries, checksum]: [Zippable, Checksum] = [{}, new Checksum()];
    for (const part of parts.toSorted(byName))
      checksum.add((entries[part.name.slice(name.length + 1)] = this.store.read(part.content)));
    return {
      ...parts[0],
      name,
      file: checksum.hex(),
      content: this.store.keep(zipSync(entries, { level: 0 })),
    };
  }

  score({ pair, ...request }: ScoreRequest & { pair: OpenedPair<Content> }): Outcome<ScoredPair> {
    const coveredByOthers = (pair.peers ?? [])
      .map((system) => this.coveredBy({ ...pair, system }))
      .filter((kept) => kept !== undefined);
    const options = { ...pair.options, coveredByOthers };
    return attempt(() => scoredPair(this.evaluate({ ...pair, options }), pair.gold.file, request));
  }

  readonly resample = bootstrap;

  /** Undefined for an output that is refused, which narrows nothing. */
  private coveredBy(pair: OpenedPair<Content>): number[] | undefined {
    const key = reportKey(pair.gold, pair.system, {});
    if (!this.coverages.has(key)) {
      const outcome = attempt(() => this.evaluate(pair));
      this.coverages.set(key, outcome.ok ? outcome.value.covered?.kept : undefined);
    }
    return this.coverages.get(key);
  }

  private evaluate({ gold, system, options }: OpenedPair<Content>): Evaluation {
    const sourceOf = (file: OpenedFile<Content>): Source => ({
      ...readOptionsOf(file),
      name: file.name,
      bytes: this.store.read(file.content),
      isConllu: file.text.format === conllu.name,
    });
    if (this.lastGold?.key !== fileKey(gold)) {
      const source = sourceOf(gold);
      this.lastGold = { key: fileKey(gold), source, read: attempt(() => readCorpus(source, 'gold')) };
    }
    const { source, read } = this.lastGold;
    if (system.isTokenizer) {
      if (this.lastTokenizer?.file !== system.file) {
        const loaded = attempt(() => this.loadTokenizer(unpack(sourceOf(system), new ProblemLog('system'))));
        this.lastTokenizer = { file: system.file, loaded };
      }
      return evaluateTokenizer(...both(read, this.lastTokenizer.loaded), options);
    }
    return evaluateOutput(...readSources({ gold: source, system: sourceOf(system) }, read), options);
  }
}
