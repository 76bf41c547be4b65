import { Toast as Base } from '@base-ui/react';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ToastContent, toastManager } from '../shell/toasts';
import { t } from '../words';
import { Button } from './Button';
import styles from './Toast.module.css';

function ToastList() {
  return Base.useToastManager<ToastContent>().toasts.map((item) => {
    const { fault, action } = item.data ?? {};
    const close = () => toastManager.close(item.id);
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
          {fault?.advice && <Base.Description className="hint">{t.say(fault.advice)}</Base.Description>}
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
    <Base.Provider toastManager={toastManager}>
      <Base.Portal>
        <Base.Viewport className={styles.viewport}>
          <ToastList />
        </Base.Viewport>
      </Base.Portal>
    </Base.Provider>
  );
}
