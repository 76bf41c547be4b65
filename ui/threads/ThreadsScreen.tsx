import { Spline } from 'lucide-react';
import { useState } from 'react';
import type { ThreadGroup, ThreadLine, Tier } from '../bindings';
import { Chip, ChipGroup, Select } from '../components';
import { SearchField } from '../forms';
import { TablePage } from '../settings/TablePage';
import { useCommand } from '../shell';
import { useWords } from '../words';
import { ThreadDialog, TIERS } from './ThreadDialog';
import styles from './Threads.module.css';
import { ThreadTable } from './ThreadTable';
import { words } from './words';

const GROUPS = ['all', 'pressing', 'open', 'planned', 'ended'] as const;

export function ThreadsScreen() {
  const t = useWords(words);
  const query = useCommand('threadBoard', []);
  const [group, setGroup] = useState<ThreadGroup | 'all'>('all');
  const [tier, setTier] = useState<Tier | 'allTiers'>('allTiers');
  const [sought, setSought] = useState('');
  const [open, setOpen] = useState<ThreadLine | 'new' | null>(null);

  const wanted = sought.trim().toLowerCase();
  const found = (query.data ?? []).filter(
    ({ row }) => [row.tier, 'allTiers'].includes(tier) && `${row.id} ${row.content}`.toLowerCase().includes(wanted),
  );
  const within = (group: ThreadGroup | 'all') => found.filter((line) => group === 'all' || line.group === group);
  const lines = within(group);

  const toolbar = (
    <div className={styles.toolbar}>
      <ChipGroup label={t.filter}>
        {GROUPS.map((each) => (
          <Chip key={each} selected={each === group} onClick={() => setGroup(each)}>
            {t[each]}
            <span className={styles.count}>{within(each).length}</span>
          </Chip>
        ))}
      </ChipGroup>
      <Select
        small
        label={t.allTiers}
        value={tier}
        options={(['allTiers', ...TIERS] as const).map((value) => ({ value, label: t[value] }))}
        onChange={setTier}
      />
      <SearchField label={t.find} className={styles.search} value={sought} onChange={setSought} />
    </div>
  );
  return (
    <>
      <TablePage
        title={t.threads}
        query={query}
        empty={{ icon: Spline, title: t.emptyTitle, text: t.emptyText }}
        addLabel={t.add}
        onAdd={() => setOpen('new')}
        toolbar={toolbar}
      >
        {lines.length > 0 ? <ThreadTable lines={lines} onOpen={setOpen} /> : <p className={styles.none}>{t.noMatch}</p>}
      </TablePage>
      {open && <ThreadDialog line={open === 'new' ? null : open} onClose={() => setOpen(null)} />}
    </>
  );
}
