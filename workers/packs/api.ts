import { writeFullPack } from './full-pack.ts';
import { openOffered } from './open.ts';
import { participantPack } from './participant-pack.ts';

export const packsApi = { participantPack, writeFullPack, openOffered };

export type PacksApi = typeof packsApi;
