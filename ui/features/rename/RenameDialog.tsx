import { UserRoundPen } from 'lucide-react';
import { useState } from 'react';
import type { Renamed } from '@/bindings';
import { Checkbox, FaultNotice, FormDialog, Notice, showDialog } from '@/shared/components';
import type { Action } from '@/shared/offers';
import { commands, useUndoable } from '@/shared/shell';
import { LeftOut } from '@/features/find/LeftOut';
import { Results } from '@/features/find/Results';
import { choicesOf, isPublished, tickedCount, type Ticks, UNTOUCHED, withPublished } from '@/features/find/ticks';
import { useInTurn } from '@/features/find/useInTurn';
import { t as found } from '@/features/find/words';
import { Doubts, Kept } from './Doubts';
import { GivenName, type Names, NamesForm } from './Names';
import styles from './Rename.module.css';
import { t } from './words';

const EVERYWHERE: Ticks = { ...UNTOUCHED, published: true };

export const RENAME: Action = {
  id: 'rename',
  words: t.pairs.action,
  icon: UserRoundPen,
  menu: 'find',
  run: () => showDialog(RenameDialog, {}),
};

interface Props {
  /** Without it, the dialog asks whom. */
  name?: string;
  onDone?: (renamed: Renamed) => void;
  onClose: () => void;
}

export function RenameDialog({ name = '', onDone, onClose }: Props) {
  const [names, setNames] = useState<Names>({ old: name, new: '', given_name: null });
  const [ticks, setTicks] = useState(EVERYWHERE);
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const request = { ...names, unfolded };
  const { answer: preview, error, current } = useInTurn('previewRename', [request], ([{ old }]) => old.trim() !== '');
  const groups = preview?.groups ?? [];
  const published = groups.filter(isPublished).length;
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const ticked = groups.reduce((sum, group) => sum + tickedCount(ticks, group), 0);
  const isNamed = names.new.trim() !== '';
  const given = preview?.changes[1] ?? (isNamed && preview?.given_name);
  const isReady = current && preview?.refusal === null;
  const rename = useUndoable(() => commands.rename(request, choicesOf(ticks, groups)), {
    inlineFault: true,
    undoable: () => t.renamed(names.old.trim(), names.new.trim()),
    onDone: (renamed) => {
      onClose();
      onDone?.(renamed);
    },
  });
  // Once the change is made, the old name is gone from the preview before the dialog is from the screen.
  const fault = rename.busy ? null : (rename.error ?? (current ? (error ?? (isNamed && preview?.refusal)) : null));

  function change(next: Names) {
    // Other words are looked for, so the hits are others too.
    const isOtherSearch = next.old !== names.old || (next.given_name === null) !== (names.given_name === null);
    if (isOtherSearch) setTicks({ ...EVERYWHERE, published: ticks.published });
    rename.reset();
    setNames(next);
  }

  const replacement = (text: string) => preview?.changes.find(({ old }) => old === text)?.new ?? '';
  return (
    <FormDialog
      size="wide"
      title={t.title}
      description={t.description}
      aside={
        published > 0 && (
          <span className={styles.published}>
            <Checkbox checked={ticks.published} onChange={(on) => setTicks(withPublished(ticks, groups, on))}>
              {t.published(published)}
            </Checkbox>
          </span>
        )
      }
      clickOnly
      confirm={t.rename(ticked)}
      action={{ busy: rename.busy }}
      onConfirm={isReady ? rename.run : null}
      onClose={onClose}
    >
      <div className={styles.columns}>
        <div className={styles.side}>
          <NamesForm names={names} isGiven={name !== ''} onChange={change} />
          {given && <GivenName offer={given} names={names} onChange={change} />}
          <FaultNotice error={fault} />
          {isReady && preview.namesakes > 0 && (
            <Notice tone="warn" title={t.namesakes(names.new.trim(), preview.namesakes)} />
          )}
          <LeftOut title={t.leftOut} files={preview?.left_out} />
          {preview && <Doubts preview={preview} ticks={ticks} onTicks={setTicks} />}
          {preview && <Kept names={preview.kept} />}
        </div>
        <div className={styles.hits}>
          {total > 0 ? (
            <>
              <p role="status">{found.total(total, groups.filter(({ place }) => place.kind === 'chapter').length)}</p>
              <Results
                key={names.old}
                groups={groups}
                preview={{ ticks, replacement, onTicks: setTicks }}
                onUnfold={(id) => setUnfolded([...unfolded, id])}
                stays
              />
            </>
          ) : (
            <div className={styles.blank}>{preview ? t.nowhere : !name && t.pick}</div>
          )}
        </div>
      </div>
    </FormDialog>
  );
}
