import { ChevronDown, ChevronRight, PlugZap } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ModelProfile, Phrase } from '@/bindings';
import {
  Button,
  Checkbox,
  FaultNotice,
  FieldRow,
  FormDialog,
  Notice,
  NumberField,
  SelectField,
  showDialog,
  TextField,
} from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import { language } from '@/shared/words';
import { ModelField } from './ModelField';
import styles from './parts/Models.module.css';
import { t } from './parts/words';
import { PriceFields, usePrices } from './PriceFields';

const FORMATS = ['prompt', 'object', 'schema'] as const;
const THINKING = ['off', 'reading', 'always'] as const;

export const editProfile = (initial: ModelProfile) => showDialog(ProfileDialog, { initial });

function ProfileDialog({ initial, onClose }: { initial: ModelProfile; onClose: () => void }) {
  const [form, setForm] = useState(initial);
  const [typedVariable, setTypedVariable] = useState<string | null>(null);
  const [forget, setForget] = useState(false);
  const [advanced, setAdvanced] = useState(false);
  const [verdict, setVerdict] = useState<Phrase | null>(null);
  const pricing = usePrices(initial.prices);
  const address = useCommand('modelUrl', [form, initial], { keepPrevious: true }).data;
  const variable = typedVariable ?? (address ? address.kept_variable : initial.key_variable);
  const profile = { ...form, key_variable: variable, prices: pricing.prices };

  // The key stays in its box: no state, query or action's input ever holds it.
  const keyBox = useRef<HTMLInputElement>(null);
  function key() {
    const typed = keyBox.current?.value.trim() ?? '';
    return typed !== '' || forget ? typed : null;
  }

  const test = useAction(() => commands.testModel(profile, key(), language()), {
    inlineFault: true,
    onDone: setVerdict,
  });
  const save = useAction(() => commands.saveModel(profile, key(), language()), { inlineFault: true, onDone: onClose });
  function change(fields: Partial<ModelProfile> = {}) {
    setForm({ ...form, ...fields });
    setVerdict(null);
    test.reset();
    save.reset();
  }

  function tryOut() {
    change();
    test.run();
  }
  const isProgram = form.backend === 'opencode';
  return (
    <FormDialog
      title={initial.id ? t.edit(initial.name) : t.add}
      size="large"
      aside={
        <Button icon={PlugZap} busy={test.busy} disabled={!form.model.trim()} onClick={tryOut}>
          {t.test}
        </Button>
      }
      confirm={t.save}
      action={{ busy: save.busy }}
      onConfirm={pricing.isHalfGiven ? null : save.run}
      onClose={onClose}
    >
      <div className={styles.naming}>
        <TextField label={t.name} value={form.name} onChange={(name) => change({ name })} />
        <TextField
          label={isProgram ? t.program : t.address}
          hint={address?.url ? t.sentTo(address.url) : t.addressHint}
          value={form.base_url}
          onChange={(base_url) => change({ base_url })}
        />
      </div>
      {!isProgram && (
        <FieldRow>
          <TextField
            ref={keyBox}
            type="password"
            label={t.key}
            hint={initial.key_stored ? t.keyKeptHint : t.keyHint}
            placeholder={initial.key_stored && !forget ? t.keyKept : undefined}
            onChange={() => change()}
          />
          <TextField
            label={t.variable}
            hint={t.variableHint}
            value={variable ?? ''}
            onChange={(name) => {
              setTypedVariable(name);
              change();
            }}
          />
        </FieldRow>
      )}
      {initial.key_stored && (
        <Checkbox checked={forget} onChange={setForget}>
          {t.forgetKey}
        </Checkbox>
      )}
      <ModelField
        value={form.model}
        onChange={(model) => change({ model })}
        list={() => commands.serviceModels(profile, key(), language())}
      />
      {!isProgram && (
        <SelectField
          label={t.thinking}
          hint={t.thinkingHint}
          value={form.thinking ?? 'off'}
          options={THINKING.map((value) => ({ value, label: t[`${value}Thinking`] }))}
          onChange={(thinking) => change({ thinking })}
        />
      )}
      <PriceFields {...pricing} />
      <Button
        variant="ghost"
        size="small"
        icon={advanced ? ChevronDown : ChevronRight}
        className={styles.advanced}
        aria-expanded={advanced}
        onClick={() => setAdvanced(!advanced)}
      >
        {t.advanced}
      </Button>
      {advanced && (
        <FieldRow>
          <NumberField
            label={t.outputLimit}
            placeholder={t.automatic}
            value={form.output_limit}
            onChange={(output_limit) => change({ output_limit })}
          />
          <SelectField
            label={t.replyFormat}
            value={form.json_mode}
            options={t.options(FORMATS)}
            onChange={(json_mode) => change({ json_mode })}
          />
        </FieldRow>
      )}
      {Boolean(verdict ?? save.error ?? test.error) && (
        <div className={styles.outcome}>
          {verdict && !save.error && <Notice tone="good" title={t.say(verdict)} />}
          <FaultNotice error={save.error ?? test.error} />
        </div>
      )}
    </FormDialog>
  );
}
