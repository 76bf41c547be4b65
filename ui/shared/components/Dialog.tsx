import { Dialog as Base } from '@base-ui/react';
import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useWords } from '../words';
import { common } from '../words/common';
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
  children?: ReactNode;
}

/** The actions go too: nobody should confirm what they could not read. */
const failed = (retry: () => void, error: unknown) => (
  <div className={styles.body}>
    <FaultNotice error={error} onRetry={retry} />
  </div>
);

/** Open for as long as it is rendered. A click outside leaves it open, since it may hold typed words. */
export function Dialog({ title, description, size = 'small', onClose, onSubmit, actions, children }: Props) {
  const t = useWords(common);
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
              {actions && <footer className={styles.actions}>{actions}</footer>}
            </Boundary>
            <Button variant="ghost" icon={X} aria-label={t.close} className={styles.close} onClick={onClose} />
          </form>
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}

export function CancelButton(props: Pick<ComponentProps<'button'>, 'onClick' | 'disabled'>) {
  const t = useWords(common);
  return (
    <Button variant="ghost" {...props}>
      {t.cancel}
    </Button>
  );
}
