import { Dialog as Base } from '@base-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../words';
import { Boundary } from './Boundary';
import { Button } from './Button';
import styles from './Dialog.module.css';
import { isImeKey } from './ime';
import { FaultNotice } from './Notice';
import { cx } from './style';

interface Props {
  title: string;
  description?: string;
  size?: 'small' | 'medium' | 'large' | 'wide';
  onClose: () => void;
  /** Runs on Enter in a text field, and on an action with `type="submit"`. */
  onSubmit?: () => void;
  actions?: ReactNode;
  /** At the left of the actions. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The actions go too: nobody should confirm what they could not read. */
const failed = (retry: () => void, error: unknown) => (
  <div className={styles.body}>
    <FaultNotice error={error} onRetry={retry} />
  </div>
);

/** Open for as long as it is rendered. A click outside leaves it open, since it may hold typed words. */
export function Dialog({ title, description, size = 'small', onClose, onSubmit, actions, aside, children }: Props) {
  return (
    <Base.Root open disablePointerDismissal onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className={styles.backdrop} />
        <Base.Popup className={cx(styles.dialog, styles[size])}>
          <form
            className={styles.form}
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              onSubmit?.();
            }}
            onKeyDown={(event) => {
              if (event.key === 'Enter' && isImeKey(event) && event.target instanceof HTMLInputElement)
                event.preventDefault();
            }}
          >
            <header className={styles.header}>
              <Base.Title className={styles.title}>{title}</Base.Title>
              {description && <Base.Description className={styles.description}>{description}</Base.Description>}
            </header>
            <Boundary fallback={failed}>
              {children && <div className={styles.body}>{children}</div>}
              {(actions || aside) && (
                <footer className={styles.actions}>
                  <div>{aside}</div>
                  {actions}
                </footer>
              )}
            </Boundary>
            <Button variant="ghost" icon={X} aria-label={t.close} className={styles.close} onClick={onClose} />
          </form>
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}

interface FormProps extends Omit<Props, 'onSubmit' | 'actions'> {
  /** What the main button says. */
  confirm: string;
  /** Null while the form is not complete. */
  onConfirm: (() => void) | null;
  /** What the button runs. Its fault shows under the form. */
  action?: { busy: boolean; error?: unknown };
  variant?: 'primary' | 'danger';
  cancel?: string;
  /** What the other button does, if not the same as closing. Null while it cannot be done. */
  onCancel?: (() => void) | null;
  /** Enter in a field does not confirm. */
  clickOnly?: boolean;
}

/** A dialog that asks for one thing to be confirmed or cancelled. */
export function FormDialog({ confirm, onConfirm, action, clickOnly, children, ...rest }: FormProps) {
  const { variant = 'primary', cancel = t.cancel, onCancel = rest.onClose, ...dialog } = rest;
  const submit = () => action?.busy || onConfirm?.();
  const actions = (
    <>
      <Button variant="ghost" disabled={!onCancel} onClick={() => onCancel?.()}>
        {cancel}
      </Button>
      <Button
        variant={variant}
        disabled={!onConfirm}
        busy={action?.busy}
        {...(clickOnly ? { onClick: submit } : { type: 'submit' })}
      >
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onSubmit={clickOnly ? undefined : submit} actions={actions}>
      {children && (
        <>
          {children}
          <FaultNotice error={action?.error} />
        </>
      )}
    </Dialog>
  );
}
