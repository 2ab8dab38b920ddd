import type { Converted } from '../../../state/file-tools.ts';
import { Task } from '../../../state/task.svelte.ts';
import { download } from '../../download.ts';

/** Saving a file in another format. `ConversionStatus` shows how it went. */
export class Conversion extends Task {
  lacksSpacing = $state(false);

  async save(convert: () => Promise<Converted>): Promise<void> {
    const converted = await this.run('Converting', convert);
    if (converted) download(converted.name, converted.blob);
    this.lacksSpacing = converted?.lacksSpacing ?? false;
  }
}
