import { mount } from 'svelte';
import { openLaunchedFiles } from './state/launch.ts';
import { library } from './state/library.svelte.ts';
import { offline } from './state/offline.svelte.ts';
import { route } from './state/route.svelte.ts';
import { theme } from './state/theme.svelte.ts';
import { workspace } from './state/workspace.svelte.ts';
import App from './ui/App.svelte';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';

theme.apply();
route.listen((previousPath) => workspace.followRoute(previousPath));
workspace.start();
library.start();
mount(App, { target: document.body });
openLaunchedFiles();
// What the first result needs is made ready while the user looks for files.
void workspace.warmUp();
import('./ui/pages/RunResults.svelte').catch(() => {});
void offline.start();
