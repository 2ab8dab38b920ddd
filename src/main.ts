import { mount } from 'svelte';
import { openLaunchedFiles } from './state/app/launch.ts';

import { offline } from './state/app/offline.svelte.ts';
import { route } from './state/app/route.svelte.ts';
import { theme } from './state/app/theme.svelte.ts';
import { workspace } from './state/evaluate/workspace.svelte.ts';
import { HANDOUT } from './state/handout/handout.ts';
import { startHandout } from './state/handout/open-handout.ts';
import App from './ui/App.svelte';
import { keepFocus } from './ui/keep-focus.ts';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';

theme.apply();
void offline.start();
route.listen((previousPath) => workspace.followRoute(previousPath));
if (HANDOUT) startHandout(HANDOUT);
else workspace.start();

mount(App, { target: document.body });
keepFocus();
openLaunchedFiles();
// What the first result needs is made ready while the user looks for files.

import('./ui/pages/OutputResult.svelte').catch(() => {});
