import { ListRestart, Redo2, Undo2 } from 'lucide-react';
import { Fragment } from 'react';
import { Badge, Button, Dialog, EmptyState, FaultNotice } from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import styles from './Recent.module.css';
import { t } from './words';

/** Any of the recent changes can be undone or redone by itself. */
export function RecentDialog({ onClose }: { onClose: () => void }) {
  const { data: changes = [], error, isSuccess } = useCommand('recentChanges', []);
  const revert = useAction(commands.revert, { inlineFault: true });
  const days = changes.map(({ at }) => t.day(new Date(at)));
  return (
    <Dialog size="medium" title={t.recent} description={t.recentText} onClose={onClose}>
      <FaultNotice error={error ?? revert.error} />
      {isSuccess && changes.length === 0 && (
        <EmptyState icon={ListRestart} title={t.noChanges} text={t.noChangesText} />
      )}
      <div className={styles.changes}>
        {changes.map(({ id, at, cause, undone }, index) => {
          const label = t.say(cause.label);
          const act = undone ? t.redo : t.undo;
          return (
            <Fragment key={at}>
              {days[index] !== days[index - 1] && <h3 className="hint">{days[index]}</h3>}
              <div className={styles.change} data-undone={undone}>
                <time dateTime={at}>{t.time(new Date(at))}</time>
                <b className="ellipsis" title={label}>
                  {label}
                </b>
                {undone && <Badge>{t.isUndone}</Badge>}
                <Button
                  size="small"
                  icon={undone ? Redo2 : Undo2}
                  aria-label={`${act} ${label}`}
                  disabled={revert.busy}
                  onClick={() => revert.run(id)}
                >
                  {act}
                </Button>
              </div>
            </Fragment>
          );
        })}
      </div>
    </Dialog>
  );
}
