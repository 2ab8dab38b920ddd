import { ensureBuilt } from './dist.js';

ensureBuilt();
// In this process, so that a signal stops the server. It reads the same arguments: `npm start -- --port 8080`.
await import('../bin/goldlens.js');
