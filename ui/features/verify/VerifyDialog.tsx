import { useState } from 'react';
import type { Done, Verified } from '@/bindings';
import { useFirstFrame } from '@/shared/components';
import { commands, offerUndo, useCommand } from '@/shared/shell';
import { ModelDialog, type Route } from '@/features/drafting/ModelDialog';
import type { Taken } from '@/features/drafting/Outcomes';
import { t } from './words';

interface Props {
  chapter: number;
  route?: Route;
  /** The reading that was just filed. */
  after?: Taken;
  onClose: () => void;
}

/** Verifies a chapter from whatever stage it has reached. By paste, it goes on from the first step to the second. */
export function VerifyDialog({ chapter, route, after, onClose }: Props) {
  const slips = useCommand('slips', [chapter]);
  // The step is held, since a service passes through both while the dialog shows it at work.
  const [kind, setKind] = useState<'claims' | 'verify' | null>(after ? 'verify' : null);
  if (!kind && !slips.isFetching) setKind(slips.data?.verified === 'listed' ? 'verify' : 'claims');
  const [taken, setTaken] = useState(after);
  // The prompt is slow on a long book, and a dialog that opens asks for everything on screen again.
  const isOpening = useFirstFrame();
  const prompt = useCommand('verifyPrompt', [chapter], { enabled: kind !== null && !isOpening });

  function onDone({ value, change }: Pick<Done<Verified>, 'value' | 'change'>) {
    const { chapter, stage, contradictions, set_aside } = value;
    if (stage === 'listed') {
      setKind('verify');
      setTaken({ news: t.afterClaims, change });
      return;
    }
    offerUndo(t.found(t.chapter(chapter), contradictions) + (set_aside > 0 ? t.setAside(set_aside) : ''), change);
    onClose();
  }

  if (!kind) return null;
  return (
    <ModelDialog<Parameters<typeof onDone>[0]>
      step="verifying"
      {...{ kind, chapter, prompt, route, onDone, onClose }}
      title={t.title(t.chapter(chapter))}
      description={t[`${kind}Text`]}
      after={taken}
      service={{
        label: t.verify,
        ask: async (job) => ({ value: await commands.verifyChapter(job, chapter), change: null }),
      }}
      paste={{
        label: kind === 'claims' ? t.takeClaims : t.takeFindings,
        take: (reply) => commands.pasteVerification(chapter, reply),
      }}
    />
  );
}
