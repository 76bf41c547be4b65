import { ArrowLeft, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { Dial, DialLine, Tuning } from '@/bindings';
import {
  Button,
  Chip,
  ChipGroup,
  FaultNotice,
  IconButton,
  onEnter,
  Page,
  SectionTitle,
  Segmented,
  TextField,
} from '@/shared/components';
import page from '@/shared/components/Page.module.css';
import { commands, useAction, useCommand, useUndoable } from '@/shared/shell';
import { capitalized } from '@/shared/words';
import { terms } from '@/features/review/terms';
import styles from './Tuning.module.css';
import { t } from './tuningWords';

const SECTIONS: [title: 'ending' | 'giving' | 'pace' | 'debts', Dial[]][] = [
  ['ending', ['hooks', 'hook_baseline']],
  ['giving', ['payoffs', 'transition_payoffs', 'expectations']],
  ['pace', ['longest_run', 'transitions_in_a_row', 'stagnation']],
  ['debts', ['debt_multiplier', 'interest', 'payback_window', 'rationales']],
];

/** The values that chapters are judged by, each beside the genre's own. */
export function TuningPage() {
  const { data, error } = useCommand('tuning', []);
  const reset = useUndoable(commands.untune, { undoable: () => t.wasReset, inTurn: true });
  const tuned = data?.dials.filter((line) => line.tuned).map(({ dial }) => dial) ?? [];
  const resetAll = tuned.length > 0 && (
    <Button icon={RotateCcw} onClick={() => reset.run(tuned)}>
      {t.resetAll}
    </Button>
  );
  return (
    <Page title={t.tuning} detail={data && t.basedOn(t.say(data.genre), tuned.length)} actions={resetAll}>
      <div className={page.scroller}>
        <FaultNotice error={error} />
        {data && (
          <div className={styles.sheet}>
            <p className={styles.intro}>{t.intro}</p>
            {SECTIONS.map(([title, dials]) => (
              <section key={title}>
                <SectionTitle>{t[title]}</SectionTitle>
                {data.dials
                  .filter(({ dial }) => dials.includes(dial))
                  .map((line) => (
                    <DialRow key={line.dial} line={line} tuning={data} onReset={() => reset.run([line.dial])} />
                  ))}
              </section>
            ))}
          </div>
        )}
      </div>
    </Page>
  );
}

function DialRow({ line, tuning, onReset }: { line: DialLine; tuning: Tuning; onReset: () => void }) {
  const [typed, setTyped] = useState<string | null>(null);
  const { dial, number } = line;
  const tune = useAction((value: string) => commands.tune(dial, value), {
    inlineFault: true,
    inTurn: true,
    onDone: () => setTyped(null),
  });
  const label = t.say(line.label);
  const { hooks, hook_baseline, rationales } = tuning.profile;

  function finish() {
    if (typed === null || typed === number) {
      setTyped(null);
      tune.reset();
    } else tune.run(typed);
  }
  const choose = (chosen: string[]) => tune.busy || tune.run(chosen.join(' '));

  return (
    <div role="group" aria-label={label} className={styles.dial} data-tuned={line.tuned}>
      <div>
        <h4>{label}</h4>
        <p className="hint">{t[dial]}</p>
      </div>
      <div className={styles.control}>
        {dial === 'hooks' && (
          <Picks ranked label={label} options={terms.options('hook')} chosen={hooks} onChange={choose} />
        )}
        {dial === 'rationales' && (
          <Picks
            label={label}
            options={tuning.rationales.map(({ value, label }) => ({ value, label: capitalized(t.say(label)) }))}
            chosen={rationales}
            onChange={choose}
          />
        )}
        {dial === 'hook_baseline' && (
          <Segmented
            className={styles.strength}
            label={label}
            value={hook_baseline}
            options={terms.options('strength')}
            onChange={(value) => tune.run(value)}
          />
        )}
        {number !== null && (
          <>
            <TextField
              bare
              className={styles.number}
              label={label}
              inputMode="decimal"
              aria-invalid={!!tune.error}
              value={typed ?? number}
              onChange={setTyped}
              onBlur={finish}
              onKeyDown={onEnter(finish)}
            />
            {dial === 'interest' && '%'}
          </>
        )}
      </div>
      <div className={styles.usual}>
        <span>
          <small>{t.usual}</small>
          {t.say(line.usual)}
        </span>
        {line.tuned && <IconButton size="small" icon={RotateCcw} label={t.reset(label)} onClick={onReset} />}
      </div>
      <FaultNotice error={tune.error} className={styles.fault} />
    </div>
  );
}

interface PicksProps {
  label: string;
  options: { value: string; label: string }[];
  chosen: string[];
  /** The order matters, and so is shown and can be changed. */
  ranked?: boolean;
  onChange: (chosen: string[]) => void;
}

function Picks({ label, options, chosen, ranked, onChange }: PicksProps) {
  const rank = (value: string) => (chosen.includes(value) ? chosen.indexOf(value) : options.length);
  const shown = ranked ? options.toSorted((a, b) => rank(a.value) - rank(b.value)) : options;
  return (
    <ChipGroup label={label}>
      {shown.map(({ value, label }) => {
        const isChosen = chosen.includes(value);
        const others = chosen.filter((each) => each !== value);
        return (
          <span key={value} className={styles.choice}>
            {ranked && isChosen && rank(value) > 0 && (
              <button
                type="button"
                aria-label={t.promote(label)}
                title={t.promote(label)}
                onClick={() => onChange(others.toSpliced(rank(value) - 1, 0, value))}
              >
                <ArrowLeft size={12} />
              </button>
            )}
            <Chip selected={isChosen} onClick={() => onChange(isChosen ? others : [...chosen, value])}>
              {label}
            </Chip>
          </span>
        );
      })}
    </ChipGroup>
  );
}
