import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { cx } from '../components';
import { mountCodeMirror } from './codemirror';
import type { Draft } from './draft';
import { DraftNotices } from './DraftNotices';
import styles from './Editor.module.css';
import type { Surface, SurfaceOptions, TextSelection } from './surface';
import { useDraftState } from './useDraft';

interface Props extends Omit<SurfaceOptions, 'onSelect'> {
  draft: Draft;
  /** Scrolls with the text, above it. */
  header?: ReactNode;
  onSurface?: (surface: Surface | null) => void;
  onSelect?: (selection: TextSelection | null) => void;
}

/** A sheet that saves by itself. It fills the column or row that it is put in. */
export function Editor({ draft, kind, label, placeholder, header, onSurface, onSelect }: Props) {
  const { loaded } = useDraftState(draft);
  const scroller = useRef<HTMLDivElement>(null);
  const parent = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  const tellSurface = useEffectEvent((surface: Surface | null) => onSurface?.(surface));
  const tellSelection = useEffectEvent((selection: TextSelection | null) => onSelect?.(selection));

  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [draft]);

  useEffect(() => {
    const element = parent.current;
    if (!element || !loaded) return;
    const surface = mountCodeMirror(element, draft, {
      kind,
      label,
      placeholder,
      onSelect: (now) => tellSelection(now),
    });
    if (hadFocus.current) surface.focus();
    tellSurface(surface);
    return () => {
      hadFocus.current = element.contains(document.activeElement);
      tellSurface(null);
      surface.destroy();
    };
  }, [draft, loaded, kind, label, placeholder]);

  return (
    <div className={styles.editor}>
      <div className={styles.notices}>
        <DraftNotices draft={draft} />
      </div>
      <div ref={scroller} className={styles.scroller}>
        <div className={cx(styles.page, styles[kind])}>
          {header}
          <div ref={parent} />
        </div>
      </div>
    </div>
  );
}
