import { memo } from 'react';
import { Seal, Tooltip } from '@/shared/components';
import { DialogBoundary } from '@/shared/mishap/Boundaries';
import { useWords } from '@/shared/words';
import { ExportButton } from '@/features/export/ExportButton';
import { FindButton } from '@/features/find/Finder';
import { Safekeeping } from '@/features/history/Safekeeping';
import { PreferencesButton } from '@/features/preferences/PreferencesButton';
import styles from './Frame.module.css';
import { screens } from './screens';
import { words } from './words';

interface Props {
  screen: string;
  go: (screen: string) => void;
  toShelf: () => void;
}

export const Rail = memo(function Rail({ screen, go, toShelf }: Props) {
  const t = useWords(words);
  return (
    <nav className={styles.rail} aria-label={t.screens}>
      <Tooltip text={t.toLibrary} side="right">
        <button type="button" className={styles.home} aria-label={t.toLibrary} onClick={toShelf}>
          <Seal size={30} />
        </button>
      </Tooltip>
      {screens.map(({ id, label, icon: Icon }) => (
        <button
          key={id}
          type="button"
          className={styles.stop}
          aria-current={id === screen && 'page'}
          onClick={() => go(id)}
        >
          <Icon size={19} />
          {t.say(label)}
        </button>
      ))}
      <div className={styles.foot}>
        <FindButton className={styles.stop} />
        <DialogBoundary>
          <ExportButton className={styles.stop} />
        </DialogBoundary>
        <DialogBoundary>
          <Safekeeping className={styles.stop} />
        </DialogBoundary>
        <DialogBoundary>
          <PreferencesButton />
        </DialogBoundary>
      </div>
    </nav>
  );
});
