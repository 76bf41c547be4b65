import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { cx } from '@/shared/components';
import { noteTyping } from '@/shared/shell/typing';
import { mountCodeMirror } from './codemirror';
import type { Draft } from './draft';
import { DraftNotices } from './DraftNotices';
import styles from './Editor.module.css';
import { pageStyle, useWriting } from './preferences';
import type { Surface, SurfaceOptions, TextSelection } from './surface';
import { mountTextarea } from './textarea';
import { followCaret } from './typewriter';
import { useDraftState } from './useDraft';

interface Props extends Omit<SurfaceOptions, 'onSelect'> {
  draft: Draft;
  /** Scrolls with the text, above it. */
  header?: ReactNode;
  readOnly?: boolean;
  onSurface?: (surface: Surface | null) => void;
  onSelect?: (selection: TextSelection | null) => void;
}

/** A sheet that saves by itself. It fills the column or row that it is put in. */
export function Editor({ draft, kind, label, placeholder, header, readOnly = false, onSurface, onSelect }: Props) {
  const { loaded } = useDraftState(draft);
  const writing = useWriting();
  const mount = writing?.plain_input ? mountTextarea : mountCodeMirror;
  const typewriter = kind === 'manuscript' && writing?.typewriter;
  const [surface, setSurface] = useState<Surface | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const parent = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  const tellSurface = useEffectEvent((surface: Surface | null) => {
    setSurface(surface);
    onSurface?.(surface);
  });
  const tellSelection = useEffectEvent((selection: TextSelection | null) => onSelect?.(selection));

  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [draft]);

  useEffect(() => {
    const element = parent.current;
    if (!element || !loaded) return;
    const surface = mount(element, draft, {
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
  }, [draft, loaded, kind, label, placeholder, mount]);

  useEffect(() => {
    surface?.setReadOnly(readOnly);
  }, [surface, readOnly]);
  useEffect(() => {
    if (typewriter && surface && scroller.current) return followCaret(surface, scroller.current);
    return undefined;
  }, [surface, typewriter]);

  return (
    <div className={styles.editor}>
      <div className={styles.notices}>
        <DraftNotices draft={draft} />
      </div>
      <div ref={scroller} className={styles.scroller}>
        <div className={cx(styles.page, styles[kind])} style={writing ? pageStyle(writing) : undefined}>
          {header}
          <div ref={parent} onInput={noteTyping} />
        </div>
      </div>
    </div>
  );
}
