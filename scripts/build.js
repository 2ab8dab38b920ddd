import { build, ensureBuilt } from './dist.js';

// npm runs `prepare` twice when it installs from a git URL, so that script passes --if-changed.
if (process.argv.includes('--if-changed')) ensureBuilt();
else build();
