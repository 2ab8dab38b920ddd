import type { ConvertedFile } from '../../../services/import/file-tools.ts';
import type { TaskContext } from '../../../services/task-context.ts';
import { Task } from '../../../state/app/task.svelte.ts';
import { download } from '../../download.ts';

/** Saving a file in another format. `ConversionStatus` shows how it went. */
export class Conversion extends Task {
  lacksSpacing = $state(false);

  async save(convert: (context: TaskContext) => Promise<ConvertedFile>): Promise<void> {
    const converted = await this.run('Converting', convert);
    if (converted) download(converted.name, converted.blob);
    this.lacksSpacing = converted?.lacksSpacing ?? false;
  }
}
