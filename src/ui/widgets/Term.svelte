<script lang="ts">
  import { lessonOn } from '../../lessons/contents.ts';
  import { GLOSSARY, type TermName } from '../../lessons/glossary.ts';
  import Explained from './Explained.svelte';

  let { name, text = name }: { name: TermName; text?: string } = $props();

  const lesson = $derived(lessonOn(name));
</script>

<Explained {text}>
  <strong>{name}.</strong>
  {GLOSSARY[name]}
  {#if lesson}<a href="#/learn/{lesson.id}">Lesson: {lesson.title}</a>{/if}
</Explained>

<style>
  a {
    display: block;
    margin-top: var(--space-2);
    padding-block: 0.15rem;
  }
</style>
