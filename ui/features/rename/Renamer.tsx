import { UserRoundPen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useOffer } from '@/shared/offers';
import { keepFollowingCards } from '@/features/bible/cardForm';
import { type Asked, onAskedToRename } from './asking';
import { RenameDialog } from './RenameDialog';
import { words } from './words';

export function Renamer() {
  const [asked, setAsked] = useState<Asked | null>(null);
  useEffect(() => onAskedToRename(setAsked), []);
  useEffect(keepFollowingCards, []);
  useOffer({ id: 'rename', words: words.action, icon: UserRoundPen, menu: 'find', run: () => setAsked({}) });
  return asked && <RenameDialog {...asked} onClose={() => setAsked(null)} />;
}
