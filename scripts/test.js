import { build } from './dist.js';
import { exitOnFailure, runTool } from './run.js';

build();
exitOnFailure(runTool('vitest', 'vitest', ['run']));

// Imported late: it needs Playwright, which a fresh clone has only now.
const { ensureChromium } = await import('./chromium.js');
ensureChromium();
exitOnFailure(runTool('@playwright/test', 'playwright', ['test']));
