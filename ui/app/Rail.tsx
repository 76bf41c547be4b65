import { LibraryBig, type LucideIcon, Search } from 'lucide-react';
import type { ComponentProps } from 'react';
import { go } from '@/shared/book/navigation';
import { Seal, Tooltip } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { commands, useAction } from '@/shared/shell';
import { keepAll } from '@/shared/shell/unsaved';
import { memoized } from '@/shared/words';
import { EXPORT } from '@/features/export/ExportDialog';
import { askToFind } from '@/features/find/search';
import { Safekeeping } from '@/features/history/Safekeeping';
import { PreferencesButton } from '@/features/preferences/PreferencesButton';
import { mayLeaveModels } from '@/features/runs/leaving';
import styles from './Frame.module.css';
import { screens } from './screens';
import { t } from './words';

const Stop = ({ icon: Icon, children, ...button }: ComponentProps<'button'> & { icon: LucideIcon }) => (
  <button type="button" className={styles.stop} {...button}>
    <Icon size={19} />
    {children}
  </button>
);

export const Rail = memoized(function Rail({ screen, onLeave }: { screen: string; onLeave: () => void }) {
  const { run: leave } = useAction(
    () => {
      onLeave();
      return commands.closeBook();
    },
    { first: keepAll },
  );
  const toShelf = () => void mayLeaveModels('shelf').then((may) => may && leave());
  useOffer(EXPORT, { id: 'shelf', words: t.pairs.toLibrary, icon: LibraryBig, menu: 'book', run: toShelf });
  return (
    <nav className={styles.rail} aria-label={t.screens}>
      <Tooltip text={t.toLibrary} side="right">
        <button type="button" className={styles.home} aria-label={t.toLibrary} onClick={toShelf}>
          <Seal size={30} />
        </button>
      </Tooltip>
      {screens.map(({ id, label, icon }) => (
        <Stop key={id} icon={icon} aria-current={id === screen && 'page'} onClick={() => go(id)}>
          {t.say(label)}
        </Stop>
      ))}
      <div className={styles.foot}>
        <Stop icon={Search} onClick={() => askToFind({})}>
          {t.find}
        </Stop>
        <Stop icon={EXPORT.icon} aria-haspopup="dialog" onClick={EXPORT.run}>
          {t.say(EXPORT.words)}
        </Stop>
        <Safekeeping className={styles.stop} />
        <PreferencesButton />
      </div>
    </nav>
  );
});
