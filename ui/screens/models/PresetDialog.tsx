import type { ModelProfile } from '@/bindings';
import { Dialog } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import styles from './parts/Models.module.css';
import { t } from './parts/words';
import { editProfile } from './ProfileDialog';

const BLANK: ModelProfile = {
  id: '',
  name: '',
  backend: 'openai',
  base_url: '',
  model: '',
  key_variable: null,
  json_mode: 'prompt',
  thinking: 'off',
  output_limit: null,
  prices: null,
};

export function PresetDialog({ onClose }: { onClose: () => void }) {
  const { data: presets = [] } = useCommand('modelPresets', []);
  return (
    <Dialog title={t.add} description={t.pickText} size="large" onClose={onClose}>
      <div className={styles.presets}>
        {presets.map(({ id, name, backend, base_url, json_mode, key_variable }) => (
          <button
            key={id}
            type="button"
            onClick={() =>
              editProfile({ ...BLANK, name: t.say(name), preset: id, backend, base_url, json_mode, key_variable })
            }
          >
            {t.say(name)}
            <small>{base_url ? new URL(base_url).host : t.programText}</small>
          </button>
        ))}
        <button type="button" onClick={() => editProfile(BLANK)}>
          {t.other}
          <small>{t.otherText}</small>
        </button>
      </div>
    </Dialog>
  );
}
