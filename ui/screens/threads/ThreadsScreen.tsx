import { ListChecks, Spline } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { ThreadLine, Tier } from '@/bindings';
import { loadCharts } from '@/shared/charts';
import { Button, Chip, ChipGroup, SearchField, Select, showDialog } from '@/shared/components';
import { containing } from '@/shared/containing';
import { useCommand } from '@/shared/shell';
import { TablePage } from '@/features/bible/TablePage';
import { askedThreads, askForThreads } from '@/features/threads/focus';
import { TIERS } from '@/features/threads/tiers';
import { AlikeButton } from './Alike';
import { BatchBar } from './BatchBar';
import { Board } from './Board';
import { ThreadDialog } from './ThreadDialog';
import styles from './Threads.module.css';
import { t } from './words';

const VIEWS = ['asked', 'all', 'pressing', 'neglected', 'open', 'planned', 'ended'] as const;
type View = (typeof VIEWS)[number];
/** These have a chip only while they hold something, or are shown. */
const OCCASIONAL: View[] = ['asked', 'neglected'];

function isIn(view: View, line: ThreadLine, asked: ReadonlySet<string> | null) {
  if (view === 'asked') return asked?.has(line.row.id);
  if (view === 'neglected') return line.neglected;
  return view === 'all' || line.group === view;
}

export function ThreadsScreen() {
  const query = useCommand('threadBoard', []);
  const present = useCommand('presentChapter', []).data;
  const [asked] = useState(askedThreads);
  const [view, setView] = useState<View>(asked ? 'asked' : 'all');
  const [tier, setTier] = useState<Tier | 'allTiers'>('allTiers');
  const [sought, setSought] = useState('');
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  useEffect(() => {
    askForThreads(null);
    void loadCharts();
  }, []);

  const found = useMemo(() => {
    const holds = containing(sought);
    return (query.data ?? []).filter(
      ({ row }) => [row.tier, 'allTiers'].includes(tier) && holds(`${row.id} ${row.content}`),
    );
  }, [query.data, sought, tier]);
  const within = useCallback((view: View) => found.filter((line) => isIn(view, line, asked)), [found, asked]);
  const lines = useMemo(() => within(view), [within, view]);
  // A thread that a filter hides is never changed unseen.
  const chosen = lines.filter(({ row }) => selected.has(row.id));
  const withNews = query.data?.some(({ thread }) => thread.news) ?? false;
  const expired = lines.filter((line) => line.expired).map(({ row }) => row.id);

  const select = useCallback((ids: string[], on: boolean) => {
    const named = new Set(ids);
    setSelected((now) => new Set(on ? [...now, ...ids] : [...now].filter((id) => !named.has(id))));
  }, []);

  const toolbar = (
    <div className={styles.toolbar}>
      <ChipGroup label={t.filter}>
        {VIEWS.map((each) => [each, within(each).length] as const)
          .filter(([each, count]) => count > 0 || each === view || !OCCASIONAL.includes(each))
          .map(([each, count]) => (
            <Chip key={each} selected={each === view} onClick={() => setView(each)}>
              {t[each]}
              <span className={styles.count}>{count}</span>
            </Chip>
          ))}
      </ChipGroup>
      <Select small label={t.allTiers} value={tier} options={t.options(['allTiers', ...TIERS])} onChange={setTier} />
      <SearchField label={t.find} className={styles.search} value={sought} onChange={setSought} />
    </div>
  );
  const actions =
    chosen.length > 0 ? (
      <BatchBar lines={chosen} onDone={() => setSelected(new Set())} />
    ) : (
      <>
        <AlikeButton />
        {expired.length > 0 && (
          <Button icon={ListChecks} onClick={() => setSelected(new Set(expired))}>
            {t.selectExpired(expired.length)}
          </Button>
        )}
      </>
    );
  return (
    <TablePage
      file="设定/伏笔.md"
      title={t.threads}
      query={query}
      empty={{ icon: Spline, title: t.emptyTitle, text: t.emptyText }}
      addLabel={t.add}
      onAdd={() => showDialog(ThreadDialog, { line: null })}
      actions={actions}
      toolbar={toolbar}
      scrollsItself
    >
      {lines.length === 0 ? (
        <p className={styles.none}>{t.noMatch}</p>
      ) : (
        present !== undefined && (
          <Board key={`${view} ${String(withNews)}`} {...{ lines, withNews, present, selected }} onSelect={select} />
        )
      )}
    </TablePage>
  );
}
