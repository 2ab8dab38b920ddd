<script lang="ts">
  import { GLOSSARY, type TermName } from '../../lessons/glossary.ts';
  import Explained from './Explained.svelte';

  let { name, text = name }: { name: TermName; text?: string } = $props();
</script>

<Explained {text}><strong>{name}.</strong> {GLOSSARY[name]}</Explained>
