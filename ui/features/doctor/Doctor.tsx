import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Stethoscope } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { Phrase, Problem } from '@/bindings';
import { DoctorContext } from '@/shared/book/doctor';
import { Button, Dialog, EmptyState, FaultNotice, Notice } from '@/shared/components';
import { DialogBoundary } from '@/shared/mishap/Boundaries';
import { CopyDiagnostics } from '@/shared/mishap/CopyDiagnostics';
import { useOffer } from '@/shared/offers';
import { commands, useUndoable } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { ConflictDialog } from './ConflictDialog';
import { words } from './words';

/** Lets anything in the frame open the check. It opens by itself when there is news of rescued text. */
export function Doctor({ rescued, children }: { rescued: Phrase | null; children: ReactNode }) {
  const [opened, setOpened] = useState<{ news: Phrase | null } | null>(rescued && { news: rescued });
  const show = useCallback(() => setOpened({ news: null }), []);
  useOffer({ id: 'doctor', words: words.title, icon: Stethoscope, menu: 'help', run: show });
  return (
    <DoctorContext value={show}>
      {children}
      {opened && (
        <DialogBoundary onClose={() => setOpened(null)}>
          <Findings news={opened.news} onClose={() => setOpened(null)} />
        </DialogBoundary>
      )}
    </DoctorContext>
  );
}

function Findings({ news, onClose }: { news: Phrase | null; onClose: () => void }) {
  const t = useWords(words);
  const { data: problems, error } = useQuery({ queryKey: ['doctor'], queryFn: commands.doctor, gcTime: 0 });
  const [copy, setCopy] = useState<string | null>(null);
  if (copy) return <ConflictDialog copy={copy} onClose={() => setCopy(null)} />;
  const waiting = problems || error ? undefined : t.checking;
  return (
    <Dialog
      title={t.title}
      description={problems?.length ? t.found(problems.length) : waiting}
      size="large"
      onClose={onClose}
      actions={<CopyDiagnostics />}
    >
      {news && <Notice title={t.say(news)} />}
      <FaultNotice error={error} />
      {problems?.length === 0 && <EmptyState icon={CircleCheck} title={t.sound} text={t.soundText} />}
      {problems?.map((problem, index) => (
        <Finding key={index} problem={problem} onCompare={() => setCopy(problem.path)} />
      ))}
    </Dialog>
  );
}

function Finding({ problem, onCompare }: { problem: Problem; onCompare: () => void }) {
  const t = useWords(words);
  const { message, advice, code, mend } = problem;
  const repair = useUndoable(commands.mend, { undoable: () => (mend === 'relink' ? t.relinked : null) });
  const action = (mend || code === 'conflict_copy') && (
    <Button size="small" busy={repair.busy} onClick={mend ? () => repair.run(mend) : onCompare}>
      {t[mend ?? 'compare']}
    </Button>
  );
  return (
    <Notice tone="warn" title={t.say(message)} action={action}>
      {advice && t.say(advice)}
    </Notice>
  );
}
