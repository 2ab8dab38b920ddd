import { isNode, isScalar, parseDocument, visit, type Document, type LineCounter } from 'yaml';
import { MAX_DEPTH } from '../problems/limits.ts';

const MAX_CHARACTERS = 2_000_000;
const TOO_DEEP = `This is nested past the limit of ${MAX_DEPTH} levels.`;
/** Everywhere else a value is text as it is written, so that release 2.10 does not become 2.1. */
const TYPED_KEYS = /^(format|optional|multipleRootsOkay|cpu|gpu|f1|alignedAccuracy)$/;

export type Path = (string | number)[];
export type Fault = [offset: number, message: string];
export type ReadYaml = { ok: true; document: Document; value: unknown } | { ok: false; faults: Fault[] };

/** Restores what was written where text is wanted, and finds what is past the limits. */
function prepare(document: Document): Fault[] {
  const faults: Fault[] = [];
  const anchors = new Map<string, unknown>();
  visit(document, {
    Alias(_, { source, range }, ancestors) {
      const target = anchors.get(source);
      if (!target) faults.push([range?.[0] ?? 0, `No anchor &${source} comes before this alias.`]);
      else if (ancestors.some((each) => each === target))
        faults.push([range?.[0] ?? 0, `The alias *${source} is circular: it stands inside its own anchor.`]);
    },
    Value(key, node, ancestors) {
      if (ancestors.filter(isNode).length >= MAX_DEPTH) {
        faults.push([node.range?.[0] ?? 0, TOO_DEEP]);
        return visit.BREAK;
      }
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isScalar(node) || node.value === null || typeof node.value === 'string' || !node.source) return;
      const isTyped =
        key !== 'key' &&
        ancestors.some(
          (each) => 'key' in each && isScalar(each.key) && TYPED_KEYS.test(String(each.key.value)),
        );
      if (!isTyped) node.value = node.source;
    },
  });
  return faults;
}

/** Reads a benchmark's file as YAML, whatever its keys. */
export function readYaml(yaml: string, lineCounter?: LineCounter): ReadYaml {
  const refuse = (...faults: Fault[]): ReadYaml => ({ ok: false, faults });
  if (yaml.length > MAX_CHARACTERS)
    return refuse([
      0,
      'This file is past the limit of 2 million characters. Keep corpora in files of their own.',
    ]);
  try {
    // `compat` quotes on writing what YAML 1.1 would misread: to Python, the language code `no` is false.
    const document = parseDocument(yaml, { lineCounter, prettyErrors: false, compat: 'yaml-1.1' });
    const errors = document.errors.map(({ pos, message, code }): Fault => [
      pos[0],
      code === 'RESOURCE_EXHAUSTION' ? TOO_DEEP : `This is not valid YAML: ${message}.`,
    ]);
    const faults = errors.length > 0 ? errors : prepare(document);
    return faults.length > 0 ? { ok: false, faults } : { ok: true, document, value: document.toJS() };
  } catch (error) {
    // Aliases that multiply past the library's limit end here, with no position: point at the first.
    return refuse([yaml.search(/[\s[]\*\w/) + 1, `This is not valid YAML: ${(error as Error).message}.`]);
  }
}
