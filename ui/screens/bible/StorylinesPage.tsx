import { GitMerge } from 'lucide-react';
import type { Storyline } from '@/bindings';
import { showDialog, Table, TagField, TextField } from '@/shared/components';
import styles from '@/shared/components/Page.module.css';
import { commands, useCommand } from '@/shared/shell';
import { RowDialog } from '@/editor/forms/RowDialog';
import { TablePage } from '@/features/bible/TablePage';
import { t } from './words';

const BLANK: Storyline = { id: '', name: '', members: [], convergence: [], convergence_text: '' };

export function StorylinesPage() {
  const query = useCommand('storylines', []);
  return (
    <TablePage
      file="设定/故事线.md"
      title={t.storylines}
      query={query}
      empty={{ icon: GitMerge, title: t.storylinesEmpty, text: t.storylinesText }}
      addLabel={t.addStoryline}
      onAdd={() => showDialog(StorylineDialog, { line: BLANK })}
    >
      <Table
        className={styles.rows}
        rows={query.data ?? []}
        onOpen={(line) => showDialog(StorylineDialog, { line })}
        columns={[
          { head: t.lineName, kind: 'name', cell: ({ name }) => <b>{name}</b> },
          { head: t.members, cell: ({ members }) => members.join('、') },
          { head: t.convergence, className: styles.tight, cell: ({ convergence_text }) => convergence_text },
        ]}
      />
    </TablePage>
  );
}

function StorylineDialog({ line, onClose }: { line: Storyline; onClose: () => void }) {
  const isNew = line === BLANK;
  return (
    <RowDialog
      title={isNew ? t.addStoryline : t.storyline}
      initial={line}
      save={async (row) =>
        (isNew ? commands.addStoryline : commands.updateStoryline)({
          ...row,
          convergence: await commands.chaptersNamed(row.convergence_text),
        })
      }
      removal={isNew ? undefined : { run: () => commands.removeStoryline(line.id), done: t.removed(line.name) }}
      onClose={onClose}
    >
      {(row, change) => (
        <>
          <TextField label={t.lineName} value={row.name} onChange={(name) => change({ name })} />
          <TagField
            label={t.members}
            placeholder={t.membersPlaceholder}
            value={row.members}
            onChange={(members) => change({ members })}
          />
          <Convergence value={row.convergence_text} onChange={(convergence_text) => change({ convergence_text })} />
        </>
      )}
    </RowDialog>
  );
}

function Convergence(props: { value: string; onChange: (text: string) => void }) {
  const named = useCommand('chaptersNamed', [props.value]).data;
  const hint = props.value.trim() && named?.length === 0 ? t.noChapters : t.convergenceHint;
  return <TextField label={t.convergence} hint={hint} {...props} />;
}
