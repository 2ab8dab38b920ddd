<script lang="ts">
  interface Props {
    task: string;
    /** What is wrong with the example as it is now; null if the task is solved. */
    verdict: string | null;
    /** Changes with each edit, which makes the last verdict out of date. */
    attempt: object;
    onsolved: () => void;
    onreset: () => void;
  }

  let { task, verdict, attempt, onsolved, onreset }: Props = $props();
  let checked = $state.raw<object | null>(null);

  function check(): void {
    checked = attempt;
    if (verdict === null) onsolved();
  }
</script>

<section class="stack" aria-label="Task">
  <div class="row spread">
    <p class="grow"><strong>Your task.</strong> {task}</p>
    <div class="row screen-only">
      <button class="button primary" onclick={check}>Check my answer</button>
      <button class="button" onclick={onreset}>Reset</button>
    </div>
  </div>
  <p role="status" class="screen-only">
    {#if checked === attempt}
      {#if verdict === null}<strong class="solved">✓ Solved.</strong>{:else}<strong class="wrong">
          Not yet.
        </strong>
        {verdict}{/if}
    {/if}
  </p>
</section>

<style>
  section {
    gap: 0;
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 1.0625rem;
    break-inside: avoid;
  }

  [role='status']:has(strong) {
    margin-top: var(--space-2);
  }

  .solved {
    color: var(--accent);
  }

  .wrong {
    color: var(--wrong);
  }

  @media print {
    section {
      border: 1px solid var(--line-strong);
    }
  }
</style>
