<script lang="ts">
  import { readAnswerFile, type Sheet } from '../../../engine/lab/answer-file.ts';
  import { outcomeOf, type Question } from '../../../engine/lab/questions.ts';
  import type { Lab } from '../../../services/scoring/lab.ts';
  import { labState } from '../../../state/learn/lab.svelte.ts';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import { numberColumn, type TableColumn } from '../../widgets/table-column.ts';

  let { lab }: { lab: Lab } = $props();

  type Row = Sheet & { file: string };
  const SIGNS = { right: '✓ ', wrong: '✗ ', blank: '', free: '' };
  const NAME: TableColumn<Row> = { label: 'Name', text: ({ name }) => name, sort: ({ name }) => name };

  const read = $derived(
    (labState.handedIn.value ?? []).map(({ file, content }) => ({ file, ...readAnswerFile(content, lab) })),
  );
  const rows = $derived(
    read.filter((each) => 'answers' in each).sort((a, b) => a.name.localeCompare(b.name)),
  );
  const refused = $derived(read.filter((each) => 'problem' in each));
  const questions = $derived(lab.steps.flatMap((step) => step.questions));
  const checked = $derived(questions.filter(({ isRight }) => isRight));

  const rightIn = ({ answers }: Row): number =>
    checked.filter((question) => outcomeOf(question, answers) === 'right').length;
  const columnOf = (question: Question): TableColumn<Row> => ({
    label: question.label,
    words: true,
    text: ({ answers }) => SIGNS[outcomeOf(question, answers)] + (answers[question.id]?.trim() ?? ''),
  });
</script>

{#snippet prose({ answers }: Row, label: string)}
  <p class="prose-answer" dir="auto">{answers[questions.find((each) => each.label === label)?.id ?? '']}</p>
{/snippet}

<DropAnywhere
  hint="Drop the answer files, or their folder or zip"
  onfiles={(files) => labState.collect(files)}
/>
<div class="row screen-only">
  <FileButton label="Choose answer files" multiple onfiles={(files) => labState.collect(files)} />
  <p class="note grow">
    Or drop them here, also as a folder or a zip. Each answer is checked again on this lab’s gold.
  </p>
  {#if read.length > 0}
    <button class="link note" onclick={() => (labState.handedIn.value = null)}>Empty the table</button>
  {/if}
</div>

{#if refused.length > 0}
  <Banner tone="warning">
    <strong>Not in the table.</strong>
    {#each refused as { file, problem }, i (i)}<br /><bdi>{file}</bdi> {problem}{/each}
  </Banner>
{/if}
{#if rows.length > 0}
  <Section title="Checked answers">
    <DataTable
      caption="Checked answers on {lab.gold.name}"
      dense
      {rows}
      columns={[
        NAME,
        { ...numberColumn(`Right of ${checked.length}`, rightIn), strong: true },
        ...checked.map(columnOf),
        { label: 'File', words: true, faint: true, text: ({ file }) => file },
      ]}
    />
  </Section>
  <Section title="For you to read">
    <DataTable
      caption="Explanations on {lab.gold.name}"
      {rows}
      columns={[
        NAME,
        ...questions.filter(({ isRight }) => !isRight).map((each) => ({ ...columnOf(each), cell: prose })),
      ]}
    />
  </Section>
{/if}

<style>
  .prose-answer {
    min-width: 14rem;
    white-space: pre-line;
  }
</style>
