import { UserSearch } from 'lucide-react';
import { Button, Notice, showDialog } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import styles from './Cast.module.css';
import { CastDialog } from './CastDialog';
import { t } from './words';

/** Shows nothing until the book has some text. `explained` adds the reason for the offer. */
export function CastOffer({ explained = false }: { explained?: boolean }) {
  const written = useCommand('chapters', []).data?.some(({ length }) => length > 0);
  if (!written) return null;
  const button = (
    <Button size="small" icon={UserSearch} className={styles.offer} onClick={() => showDialog(CastDialog, {})}>
      {t.offer}
    </Button>
  );
  return explained ? <Notice title={t.noCards}>{button}</Notice> : button;
}
