import { GitMerge } from 'lucide-react';
import { useState } from 'react';
import type { Storyline } from '@/bindings';
import { TagField, TextField } from '@/shared/components';
import { commands, useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { RowDialog } from '@/editor/forms/RowDialog';
import { TablePage } from '@/features/bible/TablePage';
import { RowTable } from './RowTable';
import { words } from './words';

const BLANK: Storyline = { id: '', name: '', members: [], convergence: [], convergence_text: '' };

export function StorylinesPage() {
  const t = useWords(words);
  const query = useCommand('storylines', []);
  const [open, setOpen] = useState<Storyline | null>(null);
  return (
    <>
      <TablePage
        file="设定/故事线.md"
        title={t.storylines}
        query={query}
        empty={{ icon: GitMerge, title: t.storylinesEmpty, text: t.storylinesText }}
        addLabel={t.addStoryline}
        onAdd={() => setOpen(BLANK)}
      >
        <RowTable
          rows={query.data ?? []}
          onOpen={setOpen}
          columns={[
            { head: t.lineName, kind: 'main', cell: ({ name }) => <b>{name}</b> },
            { head: t.members, kind: 'prose', cell: ({ members }) => members.join('、') },
            { head: t.convergence, kind: 'tight', cell: ({ convergence_text }) => convergence_text },
          ]}
        />
      </TablePage>
      {open && <StorylineDialog line={open} onClose={() => setOpen(null)} />}
    </>
  );
}

function StorylineDialog({ line, onClose }: { line: Storyline; onClose: () => void }) {
  const t = useWords(words);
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
  const t = useWords(words);
  const named = useCommand('chaptersNamed', [props.value]).data;
  const hint = props.value.trim() && named?.length === 0 ? t.noChapters : t.convergenceHint;
  return <TextField label={t.convergence} hint={hint} {...props} />;
}
