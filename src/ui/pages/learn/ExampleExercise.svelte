<script lang="ts">
  import { scoreExample } from '../../../engine/playground/score.ts';
  import type { ExampleLesson } from '../../../lessons/lesson.ts';
  import { learning } from '../../../state/learn/learning.svelte.ts';
  import Prose from '../../views/learn/Prose.svelte';
  import TaskBox from '../../views/learn/TaskBox.svelte';
  import Workbench from '../../views/learn/Workbench.svelte';

  let { lesson }: { lesson: ExampleLesson } = $props();
  let example = $derived(lesson.example);

  const scored = $derived(scoreExample(example));
</script>

<Workbench
  {example}
  {scored}
  roles={['system']}
  fields={lesson.fields}
  panels={lesson.panels}
  onchange={(changed) => (example = changed)}
/>
<Prose paragraphs={lesson.after} />
<TaskBox
  task={lesson.task}
  verdict={lesson.check(scored.report)}
  attempt={example}
  onsolved={() => learning.solve(lesson.id)}
  onreset={() => (example = lesson.example)}
/>
