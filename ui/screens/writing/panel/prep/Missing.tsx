import type { DocumentKind, MissingInput, MissingKind } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { Button } from '@/shared/components';
import { commands, toastFault } from '@/shared/shell';
import { showPage } from '@/features/bible/focus';
import { Faint, Fold } from '../parts/parts';
import styles from './Prep.module.css';
import { t } from './words';

/** What prep looked for in vain, each with the way to where it is written. */
export function Missing({ inputs }: { inputs: MissingInput[] }) {
  if (inputs.length === 0) return null;
  const showDocument = (wanted: DocumentKind) =>
    void commands
      .documents()
      .then((rows) => showPage(rows.find(({ kind }) => kind === wanted)?.path ?? ''), toastFault);
  const ways: Partial<Record<MissingKind, () => void>> = {
    world: () => showDocument('world'),
    author_profile: () => showDocument('author'),
    style_guide: () => showDocument('style'),
    characters: () => go('bible'),
    corrections: () => showPage('corrections'),
    threads: () => go('threads'),
    main_outline: () => go('outline'),
    plan: () => go('outline'),
  };
  return (
    <Fold tone="warn" title={t.missing(inputs.length)}>
      {inputs.map(({ kind, message }) => (
        <div key={message.zh} className={styles.missing}>
          <Faint>{t.say(message)}</Faint>
          {ways[kind] && (
            <Button variant="ghost" size="small" onClick={ways[kind]}>
              {t.supply}
            </Button>
          )}
        </div>
      ))}
      <Faint>{t.optional}</Faint>
    </Fold>
  );
}
