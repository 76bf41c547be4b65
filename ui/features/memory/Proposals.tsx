import type { Done, MergeProposal } from '@/bindings';
import { Actions, Button } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import styles from './Memory.module.css';
import { ChapterLink, Quotation, Some } from './parts';
import { t } from './words';

const FIRST = 4;

/** Pairs of people, things or threads that may be one, for the author to decide. */
export function Proposals({ proposals }: { proposals: MergeProposal[] }) {
  const merge = useUndoable(
    ({ scope, name, same_as }: MergeProposal): Promise<Done<unknown>> =>
      scope ? commands.mergeEntities({ scope, name }, same_as) : commands.mergeThreads(name, same_as),
    { undoable: (_, { name, same_as }) => t.merged(name, same_as) },
  );
  const keepApart = useUndoable(({ name, same_as }: MergeProposal) => commands.keepApart(name, same_as), {
    undoable: () => t.keptApart,
  });
  const row = (proposal: MergeProposal) => {
    const { scope, name, same_as, reason, chapter, quote } = proposal;
    return (
      <li key={[scope, name, same_as].join()} className={styles.proposal}>
        <div>
          <p className={styles.pair}>
            {name} · {same_as}
          </p>
          <p className="hint">
            {t.say(reason)} {chapter !== null && <ChapterLink {...{ chapter, quote }} />}
          </p>
          <Quotation {...{ chapter, quote }} />
        </div>
        <Actions>
          <Button variant="ghost" size="small" onClick={() => keepApart.run(proposal)}>
            {t.keepApart}
          </Button>
          <Button size="small" onClick={() => merge.run(proposal)}>
            {(scope ? t.mergeAs : t.mergeInto)(same_as)}
          </Button>
          {scope && (
            <Button size="small" onClick={() => merge.run({ ...proposal, name: same_as, same_as: name })}>
              {t.mergeAs(name)}
            </Button>
          )}
        </Actions>
      </li>
    );
  };
  return (
    <Some items={proposals} first={FIRST}>
      {(shown) => <ul>{shown.map(row)}</ul>}
    </Some>
  );
}
