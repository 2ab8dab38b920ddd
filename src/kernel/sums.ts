/** As `sumColumns` in the engine's `resampled-sums.ts`, with its eight lanes in four vectors. */
export function sumColumns(steps: StaticArray<i32>, amounts: i32, times: i32, sums: i32, columns: i32): void {
  for (let at = 0, column = 0; column < columns; column++) {
    const base = sums + 64 * steps[at++];
    const end = steps[at++];
    let a = v128.load(base, 0);
    let b = v128.load(base, 16);
    let c = v128.load(base, 32);
    let d = v128.load(base, 48);
    for (; at < end; at++) {
      const unit = times + 64 * steps[at];
      const amount = v128.load64_splat(amounts + 8 * at);
      a = f64x2.add(a, f64x2.mul(v128.load(unit, 0), amount));
      b = f64x2.add(b, f64x2.mul(v128.load(unit, 16), amount));
      c = f64x2.add(c, f64x2.mul(v128.load(unit, 32), amount));
      d = f64x2.add(d, f64x2.mul(v128.load(unit, 48), amount));
    }
    const own = sums + 64 * (column + 1);
    v128.store(own, a, 0);
    v128.store(own, b, 16);
    v128.store(own, c, 32);
    v128.store(own, d, 48);
  }
}
