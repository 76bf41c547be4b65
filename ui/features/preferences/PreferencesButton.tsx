import { Monitor, Moon, Settings2, Sun } from 'lucide-react';
import { useState } from 'react';
import { Dialog, Field, IconButton, Segmented } from '@/shared/components';
import { CopyDiagnostics } from '@/shared/mishap/CopyDiagnostics';
import { useOffer } from '@/shared/offers';
import { toastFault } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { PlainInputSwitch } from '@/editor/WritingSettings';
import { setAppearance, useAppearance } from './store';
import { words } from './words';

export function PreferencesButton() {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  const { language, theme } = useAppearance();
  const change = (to: Parameters<typeof setAppearance>[0]) => void setAppearance(to).catch(toastFault);
  useOffer({
    id: 'preferences',
    words: words.preferences,
    icon: Settings2,
    shortcut: 'Mod+,',
    menu: 'preferences',
    run: () => setOpen(true),
  });
  return (
    <>
      <IconButton icon={Settings2} label={t.preferences} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.preferences} onClose={() => setOpen(false)} actions={<CopyDiagnostics />}>
          <Field label={t.theme}>
            <Segmented
              label={t.theme}
              value={theme}
              onChange={(theme) => change({ theme })}
              options={[
                { value: 'system', label: t.system, icon: Monitor },
                { value: 'light', label: t.light, icon: Sun },
                { value: 'dark', label: t.dark, icon: Moon },
              ]}
            />
          </Field>
          <Field label={t.language}>
            <Segmented
              label={t.language}
              value={language ?? 'system'}
              onChange={(chosen) => change({ language: chosen === 'system' ? null : chosen })}
              options={[
                { value: 'system', label: t.system },
                { value: 'zh', label: '中文' },
                { value: 'en', label: 'English' },
              ]}
            />
          </Field>
          <PlainInputSwitch />
        </Dialog>
      )}
    </>
  );
}
