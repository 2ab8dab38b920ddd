<script lang="ts">
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { Notice, Role } from '../../../engine/problems/notice.ts';
  import type { ScoringOptions } from '../../../engine/scoring/options.ts';
  import NoticeCard from './NoticeCard.svelte';

  interface Props {
    notices: Notice[];
    names: Record<Role, string>;
    onoptions: (changes: ScoringOptions) => void;
    /** Opens the settings of a file. */
    onfile: (role: Role) => void;
    /** Absent when nothing was scored. */
    onopen?: (selection: Selection) => void;
  }

  let { notices, names, onoptions, onfile, onopen }: Props = $props();

  const RANKS = { error: 0, warning: 1, info: 2 };

  function actionsFor({ code, kind, file }: Notice): [label: string, action: () => void][] {
    if (kind.startsWith('label-case'))
      return [['Fix the letter case', () => onoptions({ fixLabelCase: true })]];
    if (code === 'encoding') return [['Choose the encoding', () => onfile(file)]];
    if (code === 'ambiguous' || code === 'not-read') return [['Check the reading', () => onfile(file)]];
    if (/format/.test(code) && code !== 'format-lacks') return [['Choose the format', () => onfile(file)]];
    if (!onopen) return [];
    if (code === 'text-differs')
      return [['See all differences', () => onopen({ kind: 'region', region: 'changed' })]];
    if (code !== 'broken-tree') return [];
    const see: [string, () => void] = [
      'See the sentences',
      () => onopen({ kind: 'broken', role: file, fault: kind }),
    ];
    return kind === 'several-roots'
      ? [see, ['Allow several roots', () => onoptions({ multipleRootsOkay: true })]]
      : [see];
  }
</script>

{#each notices.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]) as notice, i (i)}
  <NoticeCard {notice} fileName={names[notice.file]} actions={actionsFor(notice)} />
{:else}
  <p class="panel">No problems: both files were read just as they are.</p>
{/each}
