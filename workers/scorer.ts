import { expose } from 'comlink';
import { handedOver } from './handed-over.ts';

type Services = Record<string, (...args: never[]) => unknown>;

/** In a chunk of its own, so that no later chunk imports this entry point and could run it again. */
const scoring: Promise<Services> = import('../src/services/scoring-api.ts');

/** The services for benchmarks and archives are a third of the code, which a worker that only scores need not load. */
async function call(name: string, args: never[]): Promise<unknown> {
  const usual = await scoring;
  const services: Services = name in usual ? usual : await import('../src/services/benchmark-api.ts');
  return handedOver(await services[name](...args));
}

const service =
  (_: Services, name: string) =>
  (...args: never[]) =>
    call(name, args);

expose(new Proxy({}, { get: service }));
