import { useState } from 'react';
import { NumberField } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import styles from './Reshape.module.css';
import { ReshapeDialog } from './ReshapeDialog';
import { useMove } from './useMove';
import { t } from './words';

export function MoveDialog({ from, onClose }: { from: number; onClose: () => void }) {
  const [typed, setTyped] = useState<number | null>(null);
  const move = useMove(onClose);
  const rows = useCommand('chapters', []).data ?? [];
  const titleOf = (number: number) => rows.find((row) => row.number === number)?.title;
  const to = typed !== null && titleOf(typed) !== undefined ? typed : from;
  // Each place around the new one, with the number that its chapter has now.
  const order = [
    [to - 1, to > from ? to : to - 1],
    [to, from],
    [to + 1, to < from ? to : to + 1],
  ] as const;

  function type(number: number | null) {
    move.reset();
    setTyped(number);
  }

  return (
    <ReshapeDialog
      title={t.moveTitle(from)}
      description={t.moveText}
      step={{ move: { from, to: typed ?? from } }}
      agree={[t.move, t.moveAnyway]}
      action={move}
      onConfirm={typed === null || typed === from ? null : () => move.run({ from, to: typed })}
      onClose={onClose}
    >
      <NumberField label={t.moveTo} value={typed} onChange={type} />
      <ol className={styles.order} aria-label={t.newOrder}>
        {order.map(
          ([place, now]) =>
            titleOf(now) !== undefined && (
              <li className="ellipsis" key={place} aria-current={now === from}>
                <span>{t.chapter(place)}</span>
                {titleOf(now) === '' ? t.untitled : titleOf(now)}
              </li>
            ),
        )}
      </ol>
    </ReshapeDialog>
  );
}
