import type { Config } from './model.ts';

/** The README of a participant pack, in Markdown. `remarks` say what the pack lacks. */
export function submissionNote({ title, tagsets, missing }: Config, remarks: readonly string[]): string {
  const files = tagsets.flatMap((tagset) =>
    tagset.datasets.map(
      ({ id, optional, tasks }) =>
        `- \`${tagset.id}/${id}/test.conllu\`${optional ? ' (optional)' : ''}: ${tasks.join(', ')}`,
    ),
  );
  const blocks = [
    `# ${title}`,
    '`pages/` describes the benchmark. `data/<tagset>/<dataset>/` holds the test set as raw text in `test.txt`, and the dev gold if there is one.',
    'Drop this pack on Goldlens to score on dev, and to check a submission before you send it.',
    '## What to submit',
    'Run your system on each `test.txt`, and leave its characters unchanged. Send the organiser one zip with these files, scored on these tasks:',
    files.join('\n'),
    `You need not enter every tagset or every task. ${
      missing === 'zero'
        ? 'A required data set that is missing scores 0.'
        : 'Every data set of a tagset that you enter is required, unless it is marked optional.'
    } Any other format that Goldlens reads will do in place of CoNLL-U.`,
    'Give the name of your model. You may add its embeddings, authors, web address, and speed in tokens per second on CPU and GPU.',
    ...(remarks.length > 0 ? ['## About this pack', remarks.map((remark) => `- ${remark}`).join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
