/** The id of `_`, in every vocabulary. */
export const UNSET = 0;

/** Gives each distinct string a small integer. */
export class Vocabulary {
  readonly values: string[] = ['_'];
  private readonly ids = new Map<string, number>([['_', UNSET]]);

  intern(value: string): number {
    let id = this.ids.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.ids.set(value, id);
    }
    return id;
  }
}
