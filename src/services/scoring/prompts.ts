import { scoreAnswers, type ScoredAnswers } from '../../engine/prompts/answers.ts';
import { promptFor, type PromptPlan, type PromptTaskId, tasksFor } from '../../engine/prompts/prompts.ts';
import type { FileWithBlob } from '../files.ts';
import { readableCorpus } from './corpora.ts';

/** What can be asked of a chat model, and on how many sentences. */
export async function promptChoices(
  gold: FileWithBlob,
): Promise<{ tasks: PromptTaskId[]; sentences: number }> {
  const { corpus } = await readableCorpus(gold);
  return { tasks: tasksFor(corpus), sentences: corpus.sentences.count };
}

export async function prompt(gold: FileWithBlob, plan: PromptPlan, batch: number): Promise<string> {
  return promptFor((await readableCorpus(gold)).corpus, plan, batch);
}

export async function scorePasted(
  gold: FileWithBlob,
  plan: PromptPlan,
  answers: Record<string, string>,
): Promise<ScoredAnswers> {
  return scoreAnswers(await readableCorpus(gold), gold.ref.file, plan, answers);
}
