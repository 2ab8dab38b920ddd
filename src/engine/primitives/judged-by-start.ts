/** Each item, with what `judge` made of the first ones. They wait until `isEnough`, or the end. */
export function* judgedByStart<Item, Verdict>(
  items: Iterable<Item>,
  isEnough: (item: Item, count: number) => boolean,
  judge: (start: Item[]) => Verdict,
): Generator<[Item, Verdict]> {
  const start: Item[] = [];
  let judged: { verdict: Verdict } | undefined;
  function* release(): Generator<[Item, Verdict]> {
    judged ??= { verdict: judge(start) };
    for (const item of start.splice(0)) yield [item, judged.verdict];
  }
  for (const item of items) {
    start.push(item);
    if (judged || isEnough(item, start.length)) yield* release();
  }
  yield* release();
}
