<script lang="ts">
  import { untrack } from 'svelte';
  import type { Example } from '../../../engine/playground/example.ts';
  import { scoreExample } from '../../../engine/playground/score.ts';
  import type { ExampleLesson } from '../../../lessons/lesson.ts';
  import { unsaved } from '../../../state/app/unsaved.svelte.ts';
  import { learning } from '../../../state/learn/learning.svelte.ts';
  import Prose from '../../views/learn/Prose.svelte';
  import TaskBox from '../../views/learn/TaskBox.svelte';
  import Workbench from '../../views/learn/Workbench.svelte';

  let { lesson }: { lesson: ExampleLesson } = $props();
  const edited = unsaved<Example>(`lesson ${untrack(() => lesson.id)}`);
  const example = $derived(edited.value ?? lesson.example);

  const scored = $derived(scoreExample(example));
</script>

<Workbench
  {example}
  {scored}
  roles={['system']}
  fields={lesson.fields}
  panels={lesson.panels}
  onchange={(changed) => (edited.value = changed)}
/>
<Prose paragraphs={lesson.after} />
<TaskBox
  task={lesson.task}
  verdict={lesson.check(scored.report)}
  attempt={example}
  onsolved={() => learning.solve(lesson.id)}
  onreset={() => (edited.value = null)}
/>
