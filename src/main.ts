import { mount } from 'svelte';
import { registerSW } from 'virtual:pwa-register';
import { library } from './state/library.svelte.ts';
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
registerSW();
