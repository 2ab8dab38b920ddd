import { arrays } from './arrays.ts';
import { dag } from './dag.ts';
import type { Format } from './format.ts';
import { spacy } from './spacy.ts';
import { stanza } from './stanza.ts';
import { tei } from './tei.ts';
import { trankit } from './trankit.ts';
import { udpipe } from './udpipe.ts';
import { xces } from './xces.ts';

/** These come before the line formats, most of which would take any text at all. */
export const STRUCTURED_FORMATS: readonly Format[] = [dag, tei, xces, stanza, trankit, spacy, udpipe, arrays];
