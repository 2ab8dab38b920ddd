<script lang="ts" module>
  import type { ConvertedFile } from '../../../services/import/file-tools.ts';
  import type { TaskContext } from '../../../services/task-context.ts';
  import { Task } from '../../../state/app/task.svelte.ts';
  import { download } from '../../download.ts';

  /** Saving a file in another format. This component shows how it went. */
  export class Conversion extends Task {
    lacksSpacing = $state(false);

    async save(convert: (context: TaskContext) => Promise<ConvertedFile>): Promise<void> {
      const converted = await this.run('Converting', convert);
      if (converted) download(converted.name, converted.blob);
      this.lacksSpacing = converted?.lacksSpacing ?? false;
    }
  }
</script>

<script lang="ts">
  import Banner from '../../widgets/Banner.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  let { conversion }: { conversion: Conversion } = $props();
</script>

<TaskStatus task={conversion} />
{#if conversion.lacksSpacing}
  <Banner tone="warning">
    This file records no spacing, so its raw text has a space after every token. That gives the token
    boundaries away.
  </Banner>
{/if}
