import { Monitor, Moon, Settings2, Sun } from 'lucide-react';
import { CopyDiagnostics, Dialog, IconButton, SegmentedField, showDialog } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { toastFault } from '@/shared/shell';
import { PlainInputSwitch } from '@/editor/WritingSettings';
import { type Appearance, setAppearance, useAppearance } from './store';
import { t } from './words';

const change = (to: Partial<Appearance>) => void setAppearance(to).catch(toastFault);

export function PreferencesButton() {
  const run = () => showDialog(PreferencesDialog, {});
  useOffer({
    id: 'preferences',
    words: t.pairs.preferences,
    icon: Settings2,
    shortcut: 'Mod+,',
    menu: 'preferences',
    run,
  });
  return <IconButton icon={Settings2} label={t.preferences} onClick={run} />;
}

function PreferencesDialog({ onClose }: { onClose: () => void }) {
  const { language, theme } = useAppearance();
  return (
    <Dialog title={t.preferences} onClose={onClose} actions={<CopyDiagnostics />}>
      <SegmentedField
        label={t.theme}
        value={theme}
        onChange={(theme) => change({ theme })}
        options={[
          { value: 'system', label: t.system, icon: Monitor },
          { value: 'light', label: t.light, icon: Sun },
          { value: 'dark', label: t.dark, icon: Moon },
        ]}
      />
      <SegmentedField
        label={t.language}
        value={language ?? 'system'}
        onChange={(chosen) => change({ language: chosen === 'system' ? null : chosen })}
        options={[
          { value: 'system', label: t.system },
          { value: 'zh', label: '中文' },
          { value: 'en', label: 'English' },
        ]}
      />
      <PlainInputSwitch />
    </Dialog>
  );
}
