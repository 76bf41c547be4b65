import { ClipboardPaste } from 'lucide-react';
import { useState } from 'react';
import type { ModelStep, RunChapter } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { Button, SectionTitle } from '@/shared/components';
import { DraftDialog } from '@/features/drafting/DraftDialog';
import { showMovingIn } from '@/features/memory/focus';
import { ReadingDialog } from '@/features/reading/ReadingDialog';
import { VerifyDialog } from '@/features/verify/VerifyDialog';
import styles from './Runs.module.css';
import { t } from './words';

/** The chapters that a run could not do, each with its cause and the way to do it by copy and paste. */
export function PassedOver({ chapters }: { chapters: RunChapter[] }) {
  const [pasting, setPasting] = useState<{ chapter: number; step: ModelStep } | null>(null);
  const rows = chapters.flatMap(({ chapter, title, passed_over }) =>
    passed_over ? { chapter, title, ...passed_over } : [],
  );
  const paste = (chapter: number, step: ModelStep) =>
    step === 'remembering' ? showMovingIn([chapter, chapter]) : setPasting({ chapter, step });
  const dialog = pasting && { chapter: pasting.chapter, route: 'paste' as const, onClose: () => setPasting(null) };
  return (
    <>
      {rows.length > 0 && (
        <section aria-label={t.passedOverCount(rows.length)}>
          <SectionTitle aside={t.passedOverText}>{t.passedOverCount(rows.length)}</SectionTitle>
          <ul className={styles.passedOver}>
            {rows.map(({ chapter, title, step, cause }) => (
              <li key={chapter}>
                <button type="button" className="ellipsis" onClick={() => openChapter(chapter)}>
                  {t.chapter(chapter)} {title}
                </button>
                <p>{t.say(cause.message)}</p>
                <Button size="small" icon={ClipboardPaste} onClick={() => paste(chapter, step)}>
                  {step === 'editing' || step === 'asking' || step === 'sorting' ? null : t[`${step}ByPaste`]}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {dialog && pasting.step === 'reading' && <ReadingDialog {...dialog} />}
      {dialog && pasting.step === 'verifying' && <VerifyDialog {...dialog} />}
      {dialog && pasting.step === 'drafting' && <DraftDialog {...dialog} />}
    </>
  );
}
