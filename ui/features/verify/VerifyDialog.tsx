import { useState } from 'react';
import type { Verified } from '@/bindings';
import { Notice, useFirstFrame } from '@/shared/components';
import { commands, toast, useCommand } from '@/shared/shell';
import { ModelDialog } from '@/features/drafting/ModelDialog';
import { t } from './words';

interface Props {
  chapter: number;
  /** It goes on from a reading that was just pasted. */
  afterReading?: boolean;
  onClose: () => void;
}

/** Verifies a chapter from whatever stage it has reached. By paste, it goes on from the first step to the second. */
export function VerifyDialog({ chapter, afterReading = false, onClose }: Props) {
  const slips = useCommand('slips', [chapter]);
  // The step is held, since a service passes through both while the dialog shows it at work.
  const [kind, setKind] = useState<'claims' | 'verify' | null>(null);
  if (!kind && !slips.isFetching) setKind(slips.data?.verified === 'listed' ? 'verify' : 'claims');
  const [taken, setTaken] = useState<'afterReading' | 'afterClaims' | null>(afterReading ? 'afterReading' : null);
  // The prompt is slow on a long book, and a dialog that opens asks for everything on screen again.
  const isOpening = useFirstFrame();
  const prompt = useCommand('verifyPrompt', [chapter], { enabled: kind !== null && !isOpening });

  function onDone({ chapter, stage, contradictions, set_aside }: Verified) {
    if (stage === 'listed') {
      setKind('verify');
      setTaken('afterClaims');
      return;
    }
    toast(t.found(t.chapter(chapter), contradictions) + (set_aside > 0 ? t.setAside(set_aside) : ''));
    onClose();
  }

  if (!kind) return null;
  return (
    <ModelDialog
      {...{ kind, prompt, onDone, onClose }}
      title={t.title(t.chapter(chapter))}
      description={t[`${kind}Text`]}
      route={afterReading ? 'paste' : 'service'}
      service={{ label: t.verify, ask: (job) => commands.verifyChapter(job, chapter) }}
      paste={{
        label: kind === 'claims' ? t.takeClaims : t.takeFindings,
        take: (reply) => commands.pasteVerification(chapter, reply),
      }}
    >
      {taken && (
        <Notice tone="good" title={t[taken]}>
          {t.newPrompt}
        </Notice>
      )}
    </ModelDialog>
  );
}
