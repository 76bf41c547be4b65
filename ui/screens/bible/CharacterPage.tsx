import { Plus, Trash2 } from 'lucide-react';
import type { Card } from '@/bindings';
import {
  Button,
  GrowingText,
  IconButton,
  NumberField,
  Page,
  SectionTitle,
  showDialog,
  TagField,
} from '@/shared/components';
import page from '@/shared/components/Page.module.css';
import { commands, useUndoable } from '@/shared/shell';
import { useForm } from '@/editor/forms/useForm';
import { cardForm, cardId } from '@/features/bible/cardForm';
import { choosePage } from '@/features/bible/focus';
import { HistoryButton } from '@/features/history/HistoryButton';
import { RenameDialog } from '@/features/rename/RenameDialog';
import styles from './Character.module.css';
import { StartingState, StateNow } from './CharacterState';
import { t } from './words';

/** The tags that prep acts on, as a card spells them. */
const TAGS = [
  ['主角', 'lead'],
  ['停用', 'off'],
] as const;

export function CharacterPage({ path }: { path: string }) {
  const { value, change, composition, notices } = useForm(cardId(path), cardForm(path));
  const remove = useUndoable(() => commands.deleteCard(path), { undoable: () => t.removed(value?.card.name ?? '') });
  if (!value) return <Page title="">{notices}</Page>;

  const { card } = value;
  const revise = (fields: (now: Card) => Partial<Card>) =>
    change((now) => ({ card: { ...now.card, ...fields(now.card) } }));
  const changeCard = (fields: Partial<Card>) => revise(() => fields);
  const rename = () =>
    showDialog(RenameDialog, { name: card.name, onDone: (renamed) => choosePage(renamed.card ?? path) });

  const actions = (
    <>
      <Button variant="ghost" onClick={rename}>
        {t.rename}
      </Button>
      <HistoryButton subject={{ file: path }} name={card.name} />
      <IconButton icon={Trash2} label={t.removeCharacter} onClick={() => remove.run()} />
    </>
  );
  return (
    <Page title={card.name} detail={card.former_names.length > 0 && t.formerly(card.former_names)} actions={actions}>
      <div className={styles.notices}>{notices}</div>
      <div className={page.scroller}>
        <div className={styles.columns}>
          <div className={page.form} {...composition}>
            <TagField
              label={t.aliases}
              placeholder={t.aliasesPlaceholder}
              value={card.aliases}
              onChange={(aliases) => changeCard({ aliases })}
            />
            <div className={styles.facts}>
              <TagField label={t.tags} value={card.tags} onChange={(tags) => changeCard({ tags })}>
                {TAGS.filter(([tag]) => !card.tags.includes(tag)).map(([tag, word]) => (
                  <Button
                    key={tag}
                    variant="ghost"
                    size="small"
                    icon={Plus}
                    className={styles.offer}
                    onClick={() => changeCard({ tags: [...card.tags, tag] })}
                  >
                    {t[word]}
                  </Button>
                ))}
              </TagField>
              <NumberField
                label={t.until}
                placeholder={t.untilPlaceholder}
                value={card.until}
                onChange={(until) => changeCard({ until })}
              />
            </div>
            <SectionTitle>{t.notes}</SectionTitle>
            <GrowingText
              label={t.notes}
              placeholder={t.notesPlaceholder}
              className={styles.notes}
              value={value.notes}
              onChange={(notes) => change({ notes })}
            />
            <StartingState card={card} revise={revise} />
          </div>
          <StateNow name={card.name} />
        </div>
      </div>
    </Page>
  );
}
