import type { Evaluation } from '../evaluation.ts';
import { examplePage } from './examples.ts';
import { commonestRegions } from './region-patterns.ts';

/** Detail that is not in the report. The page asks for it by name when it is to be shown. */
export const QUESTIONS = { examplePage, commonestRegions };

export type Question = keyof typeof QUESTIONS;
export type Answer<Q extends Question> = ReturnType<(typeof QUESTIONS)[Q]>;
export type Arguments<Q extends Question> = (typeof QUESTIONS)[Q] extends (
  evaluation: Evaluation,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;

export type Ask = <Q extends Question>(question: Q, ...rest: Arguments<Q>) => Promise<Answer<Q>>;
