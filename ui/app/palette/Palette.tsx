import { Dialog } from '@base-ui/react';
import { Search } from 'lucide-react';
import { Fragment, type KeyboardEvent, useEffect, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { isImeKey, useSettledInput } from '@/shared/components';
import dialog from '@/shared/components/Dialog.module.css';
import { shortcutText } from '@/shared/offers';
import styles from './Palette.module.css';
import { type Entry, useEntries } from './useEntries';
import { t } from './words';

export function Palette({ onClose }: { onClose: () => void }) {
  const id = useId();
  const [origin] = useState(document.activeElement);
  const [{ typed, active }, setState] = useState({ typed: '', active: 0 });
  const input = useSettledInput(typed, (typed) => setState({ typed, active: 0 }));
  const entries = useEntries(typed);
  const activeId = `${id}-${active}`;
  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, typed]);

  /** The focus goes back first, so that the entry acts where the author was, and may take the focus elsewhere. */
  function close(entry?: Entry) {
    flushSync(onClose);
    if (origin instanceof HTMLElement) origin.focus({ preventScroll: true });
    entry?.run();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: entries.length - 1 }[event.key];
    if (isImeKey(event) || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === undefined) close(entries[active]);
    else setState({ typed, active: (active + step) % entries.length });
  }

  return (
    <Dialog.Root open onOpenChange={() => close()}>
      <Dialog.Portal>
        <Dialog.Backdrop className={dialog.backdrop} />
        <Dialog.Popup className={styles.palette} aria-label={t.palette} finalFocus={false}>
          <label className={styles.field}>
            <Search size={17} />
            <input
              {...input}
              autoFocus
              role="combobox"
              aria-label={t.palette}
              aria-expanded
              aria-controls={id}
              aria-activedescendant={activeId}
              placeholder={t.prompt}
              onKeyDown={onKeyDown}
            />
          </label>
          <div id={id} role="listbox" aria-label={t.palette} className={styles.entries}>
            {entries.map((entry, index) => (
              <Fragment key={entry.id}>
                {entry.group !== entries[index - 1]?.group && (
                  <p aria-hidden className={styles.group}>
                    {entry.group}
                  </p>
                )}
                <div
                  id={`${id}-${index}`}
                  role="option"
                  aria-selected={index === active}
                  className={styles.entry}
                  onPointerMove={() => index !== active && setState({ typed, active: index })}
                  onClick={() => close(entry)}
                >
                  <entry.icon size={15} />
                  <span className="ellipsis">{entry.text}</span>
                  <small className="ellipsis">{entry.detail}</small>
                  {entry.shortcut && <kbd>{shortcutText(entry.shortcut)}</kbd>}
                </div>
              </Fragment>
            ))}
          </div>
          <p className={styles.keys}>{t.keys}</p>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
