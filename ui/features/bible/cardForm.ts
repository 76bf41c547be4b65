import type { Card, CardField, OpenCard } from '@/bindings';
import { commands } from '@/shared/shell';
import { onBookChanged } from '@/shared/shell/events';
import { type Form, formSource } from '@/editor/forms/useForm';
import { turns } from '@/editor/turns';
import { draftOf, dropDraft, partlySavedDrafts } from '@/editor/useDraft';

export const cardId = (path: string) => `card:${path}`;

export function cardForm(path: string): Form<OpenCard> {
  return {
    name: ({ card }) => `${card.name}的人物卡`,
    load: () => commands.openCard(path),
    save: (draft, { version }) => commands.typeCard({ ...draft, version }),
    carryOver: (typed, saved, stored) => ({ ...stored, card: withLeftOut(typed.card, saved.card, stored.card) }),
  };
}

function withLeftOut(typed: Card, saved: Card, stored: Card): Card {
  const isSaved = (row: CardField) =>
    saved.state.some(({ field, value }) => field === row.field.trim() && value === row.value.trim());
  const chapter = (box: 'until' | 'as_of') => (typed[box] === saved[box] ? stored : typed)[box];
  return {
    ...stored,
    aliases: [...stored.aliases, ...typed.aliases.filter((alias) => !saved.aliases.includes(alias.trim()))],
    state: [...stored.state, ...typed.state.filter((row) => !isSaved(row))],
    until: chapter('until'),
    as_of: chapter('as_of'),
  };
}

/** Unsaved boxes follow their card to its new name, or back. Those of a deleted card stay in their rescue file. */
async function followCards() {
  for (const [id, draft] of partlySavedDrafts()) {
    if (!id.startsWith(cardId(''))) continue;
    await draft.flush();
    const { path, card } = JSON.parse(draft.text()) as OpenCard;
    const cast = await commands.castMembers();
    if (cast.some((member) => member.path === path)) continue;
    const cards = await Promise.all(cast.map((member) => commands.openCard(member.path)));
    const successor = cards.find(
      (other) => other.card.former_names.includes(card.name) || card.former_names.includes(other.card.name),
    );
    if (successor) await draft.handOver(draftOf(cardId(successor.path), formSource(cardForm(successor.path))));
    dropDraft(id);
  }
}

const inTurn = turns();

/** For as long as a book is open. Returns the way to stop. */
export const keepFollowingCards = () => onBookChanged(() => void inTurn(followCards).catch(console.error));
