import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Boundary } from './Boundary';
import { Button } from './Button';
import { CopyDiagnostics } from './CopyDiagnostics';
import { Dialog } from './Dialog';
import { EmptyState } from './Notice';
import { t } from './words';

/** Around a screen or a panel: a failure is told in its place. A new `subject` gets a new try. */
export function PartBoundary({ subject, children }: { subject?: unknown; children: ReactNode }) {
  const fallback = (retry: () => void) => (
    <EmptyState icon={TriangleAlert} title={t.part} text={t.partAdvice}>
      <Button variant="primary" onClick={retry}>
        {t.retry}
      </Button>
      <CopyDiagnostics />
    </EmptyState>
  );
  return <Boundary {...{ subject, fallback, children }} />;
}

/** Sooner than this after a fresh start, a failure cannot have come from the author opening anything. */
const AT_ONCE_MS = 300;

/**
 * Around whatever opens a dialog or a pane, and has no room of its own: a failure is told in a dialog.
 * Closing that starts the children afresh. If they then fail at once they stay away, or the dialog could never be closed.
 */
export function DialogBoundary({ onClose, children }: { onClose?: () => void; children: ReactNode }) {
  const [closedAt, setClosedAt] = useState(-Infinity);
  const fallback = (retry: () => void) => (
    <FailedDialog
      quietUntil={closedAt + AT_ONCE_MS}
      onClose={() => {
        setClosedAt(performance.now());
        onClose?.();
        retry();
      }}
      key={closedAt}
    />
  );
  return <Boundary fallback={fallback}>{children}</Boundary>;
}

function FailedDialog({ quietUntil, onClose }: { quietUntil: number; onClose: () => void }) {
  const [failedAt] = useState(() => performance.now());
  if (failedAt < quietUntil) return null;
  const actions = (
    <>
      <CopyDiagnostics />
      <Button variant="primary" onClick={onClose}>
        {t.close}
      </Button>
    </>
  );
  return <Dialog title={t.dialog} description={t.dialogAdvice} onClose={onClose} actions={actions} />;
}

export function StatusBoundary({ className, children }: { className?: string; children: ReactNode }) {
  const fallback = (retry: () => void) => (
    <footer className={className}>
      {t.statusBar}
      <Button variant="ghost" size="small" onClick={retry}>
        {t.retry}
      </Button>
    </footer>
  );
  return <Boundary fallback={fallback}>{children}</Boundary>;
}
