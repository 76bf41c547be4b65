import { Trash2 } from 'lucide-react';
import type { DocumentRow } from '../bindings';
import { IconButton } from '../components';
import { Editor, useDraft } from '../editor';
import { commands, useAction } from '../shell';
import { useWords } from '../words';
import { Page } from './Page';
import { prompts, words } from './words';

export function DocumentPage({ row: { path, kind, title, length } }: { row: DocumentRow }) {
  const t = useWords(words);
  const name = kind === 'note' ? title : t[kind];
  const draft = useDraft(`document:${path}`, {
    load: async () => {
      const { text, version } = await commands.openDocument(path);
      return { text, version };
    },
    save: ({ text }, base) => commands.saveDocument(path, text, base),
  });
  const remove = useAction(() => commands.deleteNote(path), { undoable: () => t.removed(title) });
  const actions = kind === 'note' && <IconButton icon={Trash2} label={t.removeNote} onClick={() => remove.run()} />;
  return (
    <Page title={name} detail={length > 0 && t.length(length)} actions={actions}>
      <Editor draft={draft} kind="document" label={name} placeholder={t.say(prompts[kind])} />
    </Page>
  );
}
