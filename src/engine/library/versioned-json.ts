import * as v from 'valibot';

export interface JsonKind<Schema extends v.GenericSchema> {
  /** As a message calls it. */
  noun: string;
  /** What in the app writes it. */
  source: string;
  /** Its usual file name. */
  name: string;
  format: string;
  version: number;
  schema: Schema;
}

/** Throws a message that tells a foreign file from a newer one and a damaged one. */
export function readVersioned<Schema extends v.GenericSchema>(
  name: string,
  text: string,
  { noun, source, format, version, schema }: JsonKind<Schema>,
): v.InferOutput<Schema> {
  let written: unknown;
  try {
    written = JSON.parse(text.trim());
  } catch {
    throw new Error(`${name} is damaged: it is not valid JSON. Try another copy.`);
  }
  if (!v.is(v.object({ format: v.literal(format), version: v.number() }), written))
    throw new Error(`${name} is not a Goldlens ${noun}. Choose one that ${source} made.`);
  if (written.version > version)
    throw new Error(`This ${noun} was made by a newer Goldlens. Update the app, then open it.`);
  const checked = v.safeParse(schema, written);
  if (checked.success) return checked.output;
  throw new Error(
    `${name} is damaged at ${v.getDotPath(checked.issues[0]) ?? 'its start'}. Try another copy.`,
  );
}
