import { Import, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DocumentRow } from '../bindings';
import { Button, IconButton } from '../components';
import { Editor, type Surface, useDraft } from '../editor';
import { rescue } from '../editor/rescue';
import { showPassage } from '../find/passage';
import { HistoryButton } from '../history/HistoryButton';
import { useImport } from '../import/context';
import { commands, useUndoable } from '../shell';
import { useWords } from '../words';
import { choosePage, useChosenPage } from './focus';
import { Page } from './Page';
import { prompts, words } from './words';

export function DocumentPage({ row: { path, kind, title, length } }: { row: DocumentRow }) {
  const t = useWords(words);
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
  const { choose } = useImport();
  const actions = (
    <>
      <HistoryButton subject={{ file: path }} name={name} />
      {kind === 'words' && (
        <Button icon={Import} onClick={choose}>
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
