import { Import, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DocumentRow } from '@/bindings';
import { Button, IconButton, Page } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { Editor, type Surface, useDraft } from '@/editor';
import { showPassage } from '@/editor/passage';
import { rescue } from '@/editor/rescue';
import { HistoryButton } from '@/features/history/HistoryButton';
import { chooseImport } from '@/features/import/Importer';
import { choosePage, useChosenPage } from './focus';
import { prompts, t } from './words';

export function DocumentPage({ row: { path, kind, title, length } }: { row: DocumentRow }) {
  const name = kind === 'note' ? title : t[kind];
  const draft = useDraft(`document:${path}`, {
    load: async () => {
      const { text } = await commands.openDocument(path);
      return { text, version: text };
    },
    save: async ({ text }, base) => ({ ...(await commands.saveDocument(path, text, base)), version: text }),
    rescue: ({ text }) => rescue({ kind: 'document', path }, text),
    editsBetween: commands.editsBetween,
  });
  const [surface, setSurface] = useState<Surface | null>(null);
  const { page, passage } = useChosenPage();
  useEffect(() => {
    if (!surface || !passage || page !== path) return;
    showPassage(surface, passage);
    choosePage(page);
  }, [surface, page, passage, path]);
  const remove = useUndoable(() => commands.deleteNote(path), { undoable: () => t.removed(title) });
  const actions = (
    <>
      <HistoryButton subject={{ file: path }} name={name} />
      {kind === 'words' && (
        <Button icon={Import} onClick={chooseImport}>
          {t.importFiles}
        </Button>
      )}
      {kind === 'note' && <IconButton icon={Trash2} label={t.removeNote} onClick={() => remove.run()} />}
    </>
  );
  return (
    <Page title={name} detail={length > 0 && t.length(length)} actions={actions}>
      <Editor draft={draft} kind="document" label={name} placeholder={t.say(prompts[kind])} onSurface={setSurface} />
    </Page>
  );
}
