<script lang="ts" generics="T extends string">
  interface Props {
    legend: string;
    options: readonly (readonly [value: T, text: string])[];
    checked: readonly T[];
    /** Gets the checked values, in the order of the options. */
    onchange: (checked: T[]) => void;
  }

  let { legend, options, checked, onchange }: Props = $props();

  function toggle(toggled: T): void {
    onchange(
      options.map(([value]) => value).filter((value) => checked.includes(value) !== (value === toggled)),
    );
  }
</script>

<fieldset>
  <legend class="note">{legend}</legend>
  <div class="row">
    {#each options as [value, text], i (i)}
      <label class="field">
        <input type="checkbox" checked={checked.includes(value)} onchange={() => toggle(value)} />
        <bdi>{text}</bdi>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    overflow-wrap: anywhere;
  }

  legend {
    padding: 0 0 var(--space-1);
  }
</style>
