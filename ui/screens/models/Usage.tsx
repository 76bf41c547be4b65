import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import type { Money, UsageEstimate } from '@/bindings';
import { Choices, type Column, EmptyState, FaultNotice, Table } from '@/shared/components';
import { type Answer, useCommand } from '@/shared/shell';
import { grouped } from '@/shared/words';
import { money, NONE, SpentFigures } from './parts/Figures';
import styles from './parts/Models.module.css';
import { t } from './parts/words';

const VIEWS = ['byChapter', 'byCall'] as const;
const COUNTS = ['input', 'cached', 'output'] as const;

export function Usage() {
  const { data: usage, error, refetch } = useCommand('usage', []);
  const [view, setView] = useState<(typeof VIEWS)[number]>('byChapter');
  if (error || !usage) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  if (usage.total.calls === 0) return <EmptyState icon={ReceiptText} title={t.noUsageTitle} text={t.noUsageText} />;
  const named = (chapter: number | null) => (chapter === null ? t.deleted : t.chapter(chapter));
  return (
    <>
      <SpentFigures spent={usage.total} />
      <Choices label={t.usage} options={t.options(VIEWS)} value={view} onChange={setView} />
      {view === 'byChapter' ? (
        <Table
          key={view}
          className={styles.table}
          rows={usage.chapters}
          columns={[
            { head: t.chapterColumn, cell: ({ chapter }) => named(chapter) },
            { head: t.calls, kind: 'number', cell: ({ spent }) => spent.calls },
            ...costColumns(({ spent }: Answer<'usage'>['chapters'][number]) => spent),
          ]}
        />
      ) : (
        <Table
          key={view}
          className={styles.table}
          rows={usage.calls}
          columns={[
            { head: t.when, cell: ({ at }) => t.at(new Date(at)) },
            { head: t.chapterColumn, cell: ({ chapter }) => named(chapter) },
            { head: t.work, cell: ({ step }) => t[step] },
            { head: t.model, cell: ({ model }) => model },
            ...costColumns((call: Answer<'usage'>['calls'][number]) => ({
              ...call,
              costs: call.cost ? [call.cost] : [],
            })),
          ]}
        />
      )}
    </>
  );
}

type Cost = Record<(typeof COUNTS)[number], number | null> & { costs: Money[]; estimate?: UsageEstimate | null };

function costColumns<Row>(costOf: (row: Row) => Cost): Column<Row>[] {
  function count(cost: Cost, kind: (typeof COUNTS)[number]) {
    const tokens = cost[kind];
    if (tokens !== null) return grouped(tokens);
    return cost.estimate && kind !== 'cached' ? `≈ ${grouped(cost.estimate[kind])}` : NONE;
  }
  const price = ({ costs, estimate }: Cost) => (estimate?.cost ? `≈ ${money([estimate.cost])}` : money(costs));
  return [
    ...COUNTS.map((kind): Column<Row> => ({ head: t[kind], kind: 'number', cell: (row) => count(costOf(row), kind) })),
    { head: t.cost, kind: 'number', cell: (row) => price(costOf(row)) },
  ];
}
