import { Slider } from '@base-ui/react';
import type { Typeface, WritingPreferences } from '@/bindings';
import { Button, Segmented, Switch } from '@/shared/components';
import { toastFault } from '@/shared/shell';
import { resetWriting, setWriting, TYPEFACES, useWriting } from './preferences';
import { t } from './words';
import styles from './WritingSettings.module.css';

const MEASURES = [
  { name: 'size', min: 14, max: 30, tenths: false },
  { name: 'line_height', min: 14, max: 26, tenths: true },
  { name: 'paragraph_gap', min: 0, max: 20, tenths: true },
  { name: 'width', min: 22, max: 60, tenths: false },
] as const;

const SWITCHES = ['indent', 'typewriter', 'complete_names'] as const;

const change = (to: Partial<WritingPreferences>) => void setWriting(to).catch(toastFault);
const usualSize = () => parseInt(getComputedStyle(document.documentElement).getPropertyValue('--text-manuscript'));

/** Each change shows on the page at once, and is remembered. */
export function WritingSettings() {
  const writing = useWriting();
  if (!writing) return null;
  return (
    <div className={styles.settings}>
      <Segmented
        label={t.typeface}
        value={writing.typeface}
        onChange={(typeface) => change({ typeface })}
        options={(Object.keys(TYPEFACES) as Typeface[]).map((value) => ({ value, label: t[value] }))}
      />
      {MEASURES.map(({ name, min, max, tenths }) => {
        const value = writing[name] ?? usualSize();
        return (
          <Slider.Root
            key={name}
            {...{ value, min, max }}
            onValueChange={(chosen) => change({ [name]: chosen })}
            className={styles.measure}
          >
            {t[name]}
            <Slider.Control className={styles.control}>
              <Slider.Track className={styles.track}>
                <Slider.Indicator className={styles.filled} />
                <Slider.Thumb aria-label={t[name]} className={styles.thumb} />
              </Slider.Track>
            </Slider.Control>
            <output>{tenths ? (value / 10).toFixed(1) : value}</output>
          </Slider.Root>
        );
      })}
      <hr />
      {SWITCHES.map((name) => (
        <Switch key={name} checked={writing[name]} onChange={(on) => change({ [name]: on })}>
          {t[name]}
        </Switch>
      ))}
      <PlainInputSwitch />
      <Button variant="ghost" size="small" onClick={() => void resetWriting().catch(toastFault)}>
        {t.reset}
      </Button>
    </div>
  );
}

export function PlainInputSwitch() {
  return (
    <div>
      <Switch checked={useWriting()?.plain_input ?? false} onChange={(on) => change({ plain_input: on })}>
        {t.plain_input}
      </Switch>
      <p className={styles.hint}>{t.plainHint}</p>
    </div>
  );
}
