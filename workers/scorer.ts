import { expose } from 'comlink';
import * as SCORING from '../src/services/scoring-api.ts';
import { handedOver } from './handed-over.ts';

type Services = Record<string, (...args: never[]) => unknown>;

/** The services for benchmarks and archives are a third of the code, which a worker that only scores need not load. */
async function call(name: string, args: never[]): Promise<unknown> {
  const services: Services = name in SCORING ? SCORING : await import('../src/services/benchmark-api.ts');
  return handedOver(await services[name](...args));
}

const service =
  (_: Services, name: string) =>
  (...args: never[]) =>
    call(name, args);

expose(new Proxy({}, { get: service }));
