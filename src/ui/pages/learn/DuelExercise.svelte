<script lang="ts">
  import { scoreDuel, summariseDraws } from '../../../engine/playground/duel.ts';
  import type { DuelLesson } from '../../../lessons/lesson.ts';
  import { learning } from '../../../state/learning.svelte.ts';
  import DuelBench from '../../views/learn/DuelBench.svelte';
  import Prose from '../../views/learn/Prose.svelte';
  import TaskBox from '../../views/learn/TaskBox.svelte';

  let { lesson }: { lesson: DuelLesson } = $props();
  let sides = $derived(lesson.duel);

  const duel = $derived(scoreDuel(sides.gold, sides.a, sides.b));
</script>

<DuelBench {sides} {duel} onchange={(changed) => (sides = changed)} />
<Prose paragraphs={lesson.after} />
<TaskBox
  task={lesson.task}
  verdict={lesson.check({ ...duel, ...summariseDraws(duel.draws) })}
  attempt={sides}
  onsolved={() => learning.solve(lesson.id)}
  onreset={() => (sides = lesson.duel)}
/>
