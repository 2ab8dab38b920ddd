/** A value that is its own text, a value with its text, or a record that has both. */
type Option<T> = T | readonly [value: T, text: string] | { readonly id: T; readonly name: string };

/** What a control offers: a list, or the text of each value. */
export type Options<T extends string | number> = readonly Option<T>[] | { readonly [Value in T]?: string };

/** The props of a control that picks one option. Without `onchange`, bind its value. */
export interface ChoiceProps<T extends string | number> {
  label: string;
  options: Options<NoInfer<T>>;
  value: T;
  onchange?: (value: NoInfer<T>) => void;
}

export function listed<T extends string | number>(options: Options<T>): (readonly [T, string])[] {
  if (!Array.isArray(options)) return Object.entries(options) as [T, string][];
  return (options as Option<T>[]).map((each) =>
    typeof each !== 'object' ? [each, String(each)] : 'id' in each ? [each.id, each.name] : each,
  );
}

export function named<T extends string>(
  values: readonly T[],
  names: Record<NoInfer<T>, string>,
): [T, string][] {
  return values.map((value) => [value, names[value]]);
}

/** Each entry of a registry, by its name. */
export function namesOf<T extends string>(registry: Record<T, { name: string }>): [T, string][] {
  return (Object.keys(registry) as T[]).map((id) => [id, registry[id].name]);
}
