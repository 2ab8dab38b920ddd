<script lang="ts">
  import { untrack } from 'svelte';
  import { scoreExamplePair, summariseDraws } from '../../../engine/playground/resampling.ts';
  import type { BootstrapLesson } from '../../../lessons/lesson.ts';
  import { unsaved } from '../../../state/app/unsaved.svelte.ts';
  import { learning } from '../../../state/learn/learning.svelte.ts';
  import DuelBench from '../../views/learn/DuelBench.svelte';
  import Prose from '../../views/learn/Prose.svelte';
  import TaskBox from '../../views/learn/TaskBox.svelte';

  let { lesson }: { lesson: BootstrapLesson } = $props();
  const edited = unsaved<BootstrapLesson['duel']>(`lesson ${untrack(() => lesson.id)}`);
  const sides = $derived(edited.value ?? lesson.duel);

  const duel = $derived(scoreExamplePair(sides.gold, sides.a, sides.b));
</script>

<DuelBench {sides} {duel} onchange={(changed) => (edited.value = changed)} />
<Prose paragraphs={lesson.after} />
<TaskBox
  task={lesson.task}
  verdict={lesson.check({ ...duel, ...summariseDraws(duel.draws) })}
  attempt={sides}
  onsolved={() => learning.solve(lesson.id)}
  onreset={() => (edited.value = null)}
/>
