import { Toast as Base } from '@base-ui/react';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { Fault } from '../bindings';
import { asFault } from '../shell/fault';
import { useWords } from '../words';
import { common } from '../words/common';
import { Button } from './Button';
import styles from './Toast.module.css';

interface Action {
  label: string;
  run: () => void;
}

interface Content {
  fault?: Fault;
  action?: Action;
}

const manager = Base.createToastManager<Content>();

/** A toast replaces the one before it. */
export function toast(title: string, action?: Action) {
  manager.add({ id: 'news', title, data: { action }, timeout: action ? 8000 : 4000 });
}

export function toastFault(error: unknown) {
  manager.add({ id: 'fault', data: { fault: asFault(error) }, timeout: 12_000 });
}

/** When the book changes: what they say and offer was about the last one. */
export function closeToasts() {
  manager.close('news');
  manager.close('fault');
}

function ToastList() {
  const t = useWords(common);
  return Base.useToastManager<Content>().toasts.map((item) => {
    const { fault, action } = item.data ?? {};
    const close = () => manager.close(item.id);
    return (
      <Base.Root
        key={item.id}
        toast={item}
        swipeDirection={[]}
        className={styles.toast}
        data-tone={fault ? 'accent' : 'good'}
      >
        {fault ? <CircleAlert size={17} /> : <CircleCheck size={17} />}
        <div className={styles.text}>
          <Base.Title>{fault ? t.say(fault.message) : item.title}</Base.Title>
          {fault?.advice && <Base.Description className={styles.advice}>{t.say(fault.advice)}</Base.Description>}
        </div>
        {action && (
          <Button
            size="small"
            onClick={() => {
              close();
              action.run();
            }}
          >
            {action.label}
          </Button>
        )}
        <Button variant="ghost" size="small" icon={X} aria-label={t.close} onClick={close} />
      </Base.Root>
    );
  });
}

export function Toasts() {
  return (
    <Base.Provider toastManager={manager}>
      <Base.Portal>
        <Base.Viewport className={styles.viewport}>
          <ToastList />
        </Base.Viewport>
      </Base.Portal>
    </Base.Provider>
  );
}
