import { expose } from 'comlink';
import { packsApi } from './packs/api.ts';

expose(packsApi);
