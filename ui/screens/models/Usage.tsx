import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import type { Money } from '@/bindings';
import { Chip, ChipGroup, EmptyState, FaultNotice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { grouped, useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import { money, NONE, SpentFigures } from './parts/Figures';
import { LongTable } from './parts/LongTable';
import { words } from './parts/words';

const VIEWS = ['byChapter', 'byCall'] as const;
const COUNTS = ['input', 'cached', 'output'] as const;

export function Usage() {
  const t = useWords(words);
  const shared = useWords(common);
  const { data: usage, error, refetch } = useCommand('usage', []);
  const [view, setView] = useState<(typeof VIEWS)[number]>('byChapter');
  if (error || !usage) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  if (usage.total.calls === 0) return <EmptyState icon={ReceiptText} title={t.noUsageTitle} text={t.noUsageText} />;
  const numeric = [t.input, t.cached, t.output, t.cost];
  const named = (chapter: number | null) => (chapter === null ? t.deleted : shared.chapter(chapter));
  return (
    <>
      <SpentFigures spent={usage.total} />
      <ChipGroup label={t.usage}>
        {VIEWS.map((each) => (
          <Chip key={each} selected={each === view} onClick={() => setView(each)}>
            {t[each]}
          </Chip>
        ))}
      </ChipGroup>
      {view === 'byChapter' ? (
        <LongTable heads={[t.chapter]} numeric={[t.calls, ...numeric]} rows={usage.chapters}>
          {({ chapter, spent }, place) => (
            <tr key={place}>
              <td>{named(chapter)}</td>
              <td data-numeric>{spent.calls}</td>
              <Counts counts={spent} costs={spent.costs} />
            </tr>
          )}
        </LongTable>
      ) : (
        <LongTable heads={[t.when, t.chapter, t.work, t.model]} numeric={numeric} rows={usage.calls}>
          {(call, place) => (
            <tr key={place}>
              <td>{t.at(new Date(call.at))}</td>
              <td>{named(call.chapter)}</td>
              <td>{t[call.step]}</td>
              <td>{call.model}</td>
              <Counts counts={call} costs={call.cost ? [call.cost] : []} />
            </tr>
          )}
        </LongTable>
      )}
    </>
  );
}

function Counts({ counts, costs }: { counts: Record<(typeof COUNTS)[number], number | null>; costs: Money[] }) {
  return (
    <>
      {COUNTS.map((kind) => (
        <td key={kind} data-numeric>
          {counts[kind] === null ? NONE : grouped(counts[kind])}
        </td>
      ))}
      <td data-numeric>{money(costs)}</td>
    </>
  );
}
