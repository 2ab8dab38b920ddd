import { expose } from 'comlink';
import { scorerApi } from './scorer-api.ts';

expose(scorerApi);
