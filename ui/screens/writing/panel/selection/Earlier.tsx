import { Popover } from '@base-ui/react';
import { FaultNotice, SectionTitle } from '@/shared/components';
import popup from '@/shared/components/Popup.module.css';
import { useCommand } from '@/shared/shell';
import type { TextSelection } from '@/editor';
import { Passages } from '@/features/recall/Passage';
import { Faint } from '../parts/parts';
import styles from './Selection.module.css';
import { t } from './words';

const MOST = 8;
const GAP = 8;

interface Props {
  chapter: number;
  passage: TextSelection;
  onClose: () => void;
}

/** What the book said before about the things in a selected passage, beside that passage. */
export function Earlier({ chapter, passage: { text, rect }, onClose }: Props) {
  const { data, error, isPending } = useCommand('recall', [text.trim(), chapter, MOST]);
  const { left, top, right, bottom } = rect;
  const anchor = { getBoundingClientRect: () => new DOMRect(left, top, right - left, bottom - top) };
  const room = Math.max(top, innerHeight - bottom) - 2 * GAP;
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Portal>
        <Popover.Positioner
          anchor={anchor}
          side={top > innerHeight - bottom ? 'top' : 'bottom'}
          sideOffset={GAP}
          collisionPadding={GAP}
          collisionAvoidance={{ side: 'shift', align: 'shift' }}
          className={popup.layer}
        >
          <Popover.Popup
            aria-label={t.earlierTitle}
            aria-busy={isPending}
            className={styles.earlier}
            style={{ maxHeight: `clamp(220px, ${room}px, 440px)` }}
          >
            <SectionTitle>{t.earlierTitle}</SectionTitle>
            <FaultNotice error={error} />
            {isPending && <Faint>{t.looking}</Faint>}
            {data && (data.length > 0 ? <Passages passages={data} /> : <Faint>{t.noEarlier}</Faint>)}
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
