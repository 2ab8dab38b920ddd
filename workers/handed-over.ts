import { transfer } from 'comlink';

/** An argument or a result that lists its `buffers` gives them up to the other thread, and so is not copied. */
export function handedOver(value: unknown): unknown {
  const { buffers } = (value ?? {}) as { buffers?: ArrayBuffer[] };
  return buffers ? transfer(value, buffers) : value;
}
