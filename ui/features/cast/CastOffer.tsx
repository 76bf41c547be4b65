import { UserSearch } from 'lucide-react';
import { useState } from 'react';
import { Button, Notice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import styles from './Cast.module.css';
import { CastDialog } from './CastDialog';
import { words } from './words';

/** Shows nothing until the book has some text. `explained` adds the reason for the offer. */
export function CastOffer({ explained = false }: { explained?: boolean }) {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  const written = useCommand('chapters', []).data?.some(({ length }) => length > 0);
  if (!written) return null;
  const button = (
    <Button size="small" icon={UserSearch} className={styles.offer} onClick={() => setOpen(true)}>
      {t.offer}
    </Button>
  );
  return (
    <>
      {explained ? <Notice title={t.noCards}>{button}</Notice> : button}
      {open && <CastDialog onClose={() => setOpen(false)} />}
    </>
  );
}
