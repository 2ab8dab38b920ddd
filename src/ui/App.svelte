<script lang="ts">
  import { appFile } from '../state/app/app-files.ts';
  import { openOwnFiles } from '../state/app/own-files.ts';
  import { hrefOf, route } from '../state/app/route.svelte.ts';
  import { theme } from '../state/app/theme.svelte.ts';
  import { workspace } from '../state/evaluate/workspace.svelte.ts';
  import { carriesFiles, droppedFiles } from './dropped-files.ts';
  import AppFooter from './pages/AppFooter.svelte';
  import AppStatus from './pages/AppStatus.svelte';
  import EvaluatePage from './pages/EvaluatePage.svelte';
  import Awaited from './widgets/Awaited.svelte';
  import Banner from './widgets/Banner.svelte';
  import IconButton from './widgets/IconButton.svelte';

  const home = $derived(hrefOf('/', { run: workspace.experimentId }));

  /** Each is fetched when it is first opened, to keep the first page small. */
  const PAGES = [
    { path: '/library', name: 'Library', load: () => import('./pages/LibraryPage.svelte') },
    {
      path: '/benchmarks',
      name: 'Benchmarks',
      load: () => import('./pages/benchmarks/BenchmarksPage.svelte'),
    },
    { path: '/learn', name: 'Learn', load: () => import('./pages/learn/LearnPage.svelte') },
    {
      path: '/agreement',
      name: 'Agreement',
      load: () => import('./pages/AgreementPage.svelte'),
      isUnlisted: true,
    },
    { path: '/prompts', name: 'Prompts', load: () => import('./pages/PromptsPage.svelte'), isUnlisted: true },
  ];
  const page = $derived(PAGES.find(({ path }) => route.path === path || route.path.startsWith(`${path}/`)));
  /** On a page that takes no files, the browser would leave the app to show the dropped one. */
  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer || !carriesFiles(event) || document.querySelector('[data-takes-files]')) return;
    event.preventDefault();
    void openOwnFiles(droppedFiles(event.dataTransfer));
  }

  function startOver(reset: () => void): void {
    workspace.clear();
    route.go('/');
    reset();
  }
</script>

<!-- No form goes to a server. -->
<svelte:window
  onsubmitcapture={(event) => event.preventDefault()}
  {ondrop}
  ondragover={(event) => carriesFiles(event) && event.preventDefault()}
/>

<svelte:head><title>{page ? `${page.name} · ` : ''}Goldlens</title></svelte:head>

<header class="screen-only">
  <div class="bar measure row unbroken">
    <a class="brand bigger bold row tight unbroken" href={home}>
      <img src={appFile('icons/icon.svg')} alt="" width="28" height="28" /><span>Goldlens</span>
    </a>
    <nav aria-label="Main">
      <a href={home} aria-current={route.path === '/' ? 'page' : undefined}>Evaluate</a>
      {#each PAGES.filter(({ isUnlisted }) => !isUnlisted) as each (each.path)}<a
          href={hrefOf(each.path)}
          aria-current={each === page ? 'page' : undefined}
        >
          {each.name}
        </a>{/each}
    </nav>
    <IconButton
      icon={theme.dark ? 'sun' : 'moon'}
      label={theme.dark ? 'Use the light theme' : 'Use the dark theme'}
      onclick={() => theme.toggle()}
    />
  </div>
</header>

<main class="measure stack">
  <AppStatus />
  <svelte:boundary>
    {#if route.path === '/'}
      <EvaluatePage />
    {:else if page}
      <Awaited load={page.load} stage="Opening">
        {#snippet children({ default: Page })}<Page />{/snippet}
      </Awaited>
    {:else}
      <h1>No such page</h1>
      <p>Nothing is at this address. <a href={home}>Go to the first page.</a></p>
    {/if}
    {#snippet failed(error, reset)}
      <Banner tone="error" action="Start over" onaction={() => startOver(reset)}>
        This page could not be shown: {error instanceof Error ? error.message : error}. Your stored files are
        unharmed.
      </Banner>
    {/snippet}
  </svelte:boundary>
</main>

<AppFooter />

<style>
  header {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .bar {
    min-height: 3.5rem;
    gap: var(--gutter);
  }

  main {
    flex: 1;
    padding-block: var(--gutter);
  }

  .brand {
    color: inherit;
    letter-spacing: -0.01em;
    text-decoration: none;
  }

  .brand img {
    width: 1.75rem;
    height: auto;
  }

  nav {
    display: flex;
    flex: 1;
    gap: var(--space-1);
  }

  nav a {
    padding: 0.35rem clamp(0.35rem, 1.5vw, 0.75rem);
    border-radius: var(--radius-small);
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
    text-decoration: none;
  }

  nav [aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }

  @media (max-width: 34rem) {
    .bar {
      gap: var(--space-1);
    }

    nav {
      min-width: 0;
      flex-wrap: wrap;
      gap: 0;
    }

    .brand span {
      position: absolute;
      clip-path: inset(50%);
      pointer-events: none;
    }
  }

  /* The first link leads to the same place, and all four need the room. */
  @media (max-width: 25rem) {
    .brand {
      display: none;
    }
  }
</style>
