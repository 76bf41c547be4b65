import { Undo2 } from 'lucide-react';
import type { SlipView, Witness } from '@/bindings';
import { openQuote } from '@/shared/book/navigation';
import { Actions, Badge, FaultNotice, IconButton } from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import { MendOffer } from '@/features/drafting/offers';
import { NotASlip } from '@/features/review/NotASlip';
import { Fold, Quote, Row, Rows, RowSection } from '../parts/parts';
import { findingOf, idOf, useSlipMarks } from './slipRows';
import styles from './Slips.module.css';
import { t } from './words';

/** What the continuity rules found, each beside the passage that it disagrees with. */
export function Slips({ chapter }: { chapter: number }) {
  const { data, error, refetch } = useCommand('slips', [chapter]);
  const open = data?.open.filter(({ rule }) => rule !== 'contradiction') ?? [];
  const dismissed = data?.dismissed ?? [];
  const restore = useAction(commands.restoreSlips);
  useSlipMarks(open, 'warn');
  if (error) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  if (!data) return <div aria-busy hidden />;
  return (
    <>
      <RowSection title={t.slips} aside={t.slipsAside}>
        {open.map((slip) => (
          <OpenSlip key={idOf(slip)} chapter={chapter} slip={slip} />
        ))}
      </RowSection>
      {dismissed.length > 0 && (
        <Fold title={t.dismissed} aside={dismissed.length}>
          <Rows>
            {dismissed.map(({ slip, by }) => (
              <Row
                key={idOf(slip)}
                title={t.say(slip.message)}
                aside={<IconButton size="small" icon={Undo2} label={t.watchAgain} onClick={() => restore.run(by)} />}
              >
                <Quote text={slip.quote} span={slip.span} />
              </Row>
            ))}
          </Rows>
        </Fold>
      )}
    </>
  );
}

function OpenSlip({ chapter, slip }: { chapter: number; slip: SlipView }) {
  const { label, message, quote, span, against } = slip;
  const title = (
    <>
      <Badge tone="warn">{t.say(label)}</Badge> {t.say(message)}
    </>
  );
  return (
    <Row id={idOf(slip)} title={title}>
      <Quote text={quote} span={span} />
      {against && <OtherPassage {...against} />}
      <Actions>
        <NotASlip chapter={chapter} slip={slip} />
        <MendOffer span={span} finding={findingOf(slip)} />
      </Actions>
    </Row>
  );
}

function OtherPassage({ chapter, quote }: Witness) {
  return (
    <div className={styles.other}>
      <small>{chapter === null ? t.inSettings : t.inChapter(chapter)}</small>
      <Quote text={quote} onClick={chapter === null ? undefined : () => openQuote(chapter, quote)} />
    </div>
  );
}
