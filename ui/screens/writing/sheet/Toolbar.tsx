import { Popover } from '@base-ui/react';
import { Maximize2, MessageSquareText, Minimize2, NotebookText, Type, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Span, WritingPreferences } from '@/bindings';
import { IconButton } from '@/shared/components';
import popup from '@/shared/components/Popup.module.css';
import { useOffer } from '@/shared/offers';
import { commands, toast, toastFault } from '@/shared/shell';
import type { Surface } from '@/editor';
import type { Draft } from '@/editor/draft';
import { setWriting, useWriting } from '@/editor/preferences';
import { WritingSettings } from '@/editor/WritingSettings';
import styles from './Sheet.module.css';
import { useMeasure } from './useMeasure';
import { t } from './words';

const NOTHING = { from: 0, to: 0 };

interface Props {
  draft: Draft;
  surface: Surface | null;
  selected: Span | undefined;
  hasPlan: boolean;
  focused: boolean;
  onFocusMode: (focused: boolean) => void;
  /** Further tools. */
  children: ReactNode;
}

export function Toolbar({ draft, surface, selected, hasPlan, focused, onFocusMode, children }: Props) {
  const writing = useWriting();
  const [setting, setSetting] = useState(false);

  /** An answer about a text that has changed since it was asked for is dropped. */
  function edit<Answer>(ask: (body: string) => Promise<Answer>, act: (surface: Surface, answer: Answer) => void) {
    const body = draft.text();
    ask(body).then((answer) => {
      if (surface && draft.text() === body) act(surface, answer);
    }, toastFault);
  }
  const tidy = () =>
    edit(commands.tidyText, (surface, edits) => {
      if (edits.length === 0) {
        toast(t.alreadyTidy);
        return;
      }
      const before = draft.text();
      surface.apply(edits);
      const tidied = draft.text();
      if (tidied === before) {
        toast(t.locked);
        return;
      }
      const undo = () => {
        if (draft.text() === tidied) surface.undo();
      };
      toast(t.tidied(edits.length), { label: t.undo, run: undo });
    });
  const addNote = () =>
    edit(commands.noteOpening, (surface, insert) => {
      const end = draft.text().length;
      if (insert) surface.apply([{ span: { from: end, to: end }, insert }]);
      surface.place(end + insert.length);
      surface.focus();
    });
  const flip = (name: keyof WritingPreferences) => () =>
    void setWriting({ [name]: !writing?.[name] }).catch(toastFault);
  const flipFocus = () => onFocusMode(!focused);

  useOffer(
    { id: 'tidy', words: t.pairs.tidy, icon: WandSparkles, shortcut: 'Mod+Shift+L', menu: 'text', run: tidy },
    { id: 'note', words: t.pairs.note, icon: MessageSquareText, menu: 'text', run: addNote },
    { id: 'focus-mode', words: t.pairs.focus, icon: Maximize2, shortcut: 'Mod+Shift+D', menu: 'view', run: flipFocus },
    { id: 'plan', words: t.pairs.showPlan, icon: NotebookText, menu: 'view', when: hasPlan, run: flip('show_plan') },
    { id: 'typewriter', words: t.pairs.typewriter, menu: 'view', run: flip('typewriter') },
    { id: 'plain-input', words: t.pairs.plainInput, menu: 'view', run: flip('plain_input') },
    { id: 'layout', words: t.pairs.layout, icon: Type, menu: 'view', run: () => setSetting(true) },
  );

  return (
    <div role="group" aria-label={t.tools} className={styles.toolbar}>
      <Count {...{ draft, surface, selected, focused }} />
      {hasPlan && (
        <IconButton icon={NotebookText} label={t.plan} aria-pressed={writing?.show_plan} onClick={flip('show_plan')} />
      )}
      <IconButton icon={WandSparkles} label={t.tidy} onClick={tidy} />
      <IconButton icon={MessageSquareText} label={t.note} onClick={addNote} />
      {children}
      <Popover.Root open={setting} onOpenChange={setSetting}>
        <Popover.Trigger render={<IconButton icon={Type} label={t.layout} />} />
        <Popover.Portal>
          {/* Over the panel, so that the page stays in sight as it changes. */}
          <Popover.Positioner align="start" alignOffset={focused ? 0 : 84} sideOffset={4} className={popup.layer}>
            <Popover.Popup aria-label={t.layout} className={styles.popup}>
              <WritingSettings />
            </Popover.Popup>
          </Popover.Positioner>
        </Popover.Portal>
      </Popover.Root>
      <IconButton icon={focused ? Minimize2 : Maximize2} label={focused ? t.leaveFocus : t.focus} onClick={flipFocus} />
    </div>
  );
}

/** A component of its own, so that a new count does not draw the tools again. */
function Count({ draft, surface, selected, focused }: Pick<Props, 'draft' | 'surface' | 'selected' | 'focused'>) {
  const measure = useMeasure(draft, surface, selected ?? NOTHING);
  return (
    <span className={styles.count}>
      {measure && focused && <span>{t.length(measure.length)}</span>}
      {measure && selected && <b>{t.selected(measure.selected)}</b>}
    </span>
  );
}
