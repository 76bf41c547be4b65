import { Search, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { commands, toast, toastFault } from '../shell';
import { t } from '../words';
import { Choices } from './Button';
import { Field, TextField } from './Field';
import styles from './Fields.module.css';
import { isImeKey } from './ime';
import { Segmented } from './Segmented';
import { Select } from './Select';
import { cx } from './style';

interface Props<Value> {
  label: string;
  hint?: string;
  placeholder?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export const FieldRow = ({ children }: { children: ReactNode }) => <div className={styles.row}>{children}</div>;

/** Text written straight on the page, as tall as it needs to be. */
export function GrowingText(
  props: Props<string> & Pick<ComponentProps<'textarea'>, 'readOnly' | 'tabIndex' | 'className'>,
) {
  const { label, value, onChange, className, ...rest } = props;
  return (
    <div className={cx(styles.growing, className)} data-text={value || rest.placeholder}>
      <textarea
        aria-label={label}
        rows={1}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}

const LARGEST = 2 ** 32 - 1;

type NumberProps = Props<number | null> & { bare?: boolean; decimal?: boolean };

/**
 * Shows what is typed, such as 第１２章, 3千 or ０。５元, until the focus leaves; then the number that was taken from it. Words with no
 * number in them stay, and say so.
 */
export function NumberField({ value, onChange, hint, decimal, ...rest }: NumberProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const [unreadable, setUnreadable] = useState<string | null>(null);
  const problem = unreadable === null ? '' : t.noNumber(unreadable);
  const latest = useRef('');

  function take(text: string, number: number | null) {
    if (text !== latest.current) return;
    const isUsable = number !== null && number <= LARGEST;
    setUnreadable(isUsable || text.trim() === '' ? null : text.trim());
    // The focus may have left before the answer came.
    if (!isUsable) setTyped(text || null);
    if (isUsable) onChange(decimal ? number : Math.floor(number));
    else if (text.trim() === '') onChange(null);
  }

  function type(text: string) {
    setTyped(text);
    latest.current = text;
    // Plain digits need no reading, so an Enter right after them finds their number in place.
    if (/^\d*$/.test(text)) take(text, text === '' ? null : Number(text));
    else commands.numberIn(text).then((number) => take(text, number), toastFault);
  }

  return (
    <TextField
      ref={(input) => {
        input?.setCustomValidity(problem);
      }}
      inputMode={decimal ? 'decimal' : 'numeric'}
      maxLength={16}
      hint={problem || hint}
      title={problem || undefined}
      aria-invalid={!!problem}
      value={typed ?? value ?? ''}
      onBlur={() => problem || setTyped(null)}
      onChange={type}
      {...rest}
    />
  );
}

const SEPARATOR = /[、，,；;]/;

/** A list of short words. The one being typed is in `value` already, so leaving the field cannot lose it. */
export function TagField({
  label,
  hint,
  placeholder,
  value,
  onChange,
  children,
}: Props<string[]> & { children?: ReactNode }) {
  const [typing, setTyping] = useState(false);
  const tags = typing ? value.slice(0, -1) : value;

  const latest = useRef(value);
  useEffect(() => void (latest.current = value));

  function remove(index: number, tag: string) {
    latest.current = value.toSpliced(index, 1);
    onChange(latest.current);
    toast(t.removed(tag), { label: t.undo, run: () => onChange(latest.current.toSpliced(index, 0, tag)) });
  }

  function type(text: string) {
    const parts = text.split(SEPARATOR).filter((part) => part.trim() !== '');
    setTyping(parts.length > 0 && !SEPARATOR.test(text.slice(-1)));
    onChange([...tags, ...parts]);
  }

  return (
    <Field label={label} hint={hint}>
      <div className={styles.tags}>
        {tags.map((tag, index) => (
          <span key={index} className={styles.tag}>
            {tag}
            <button type="button" aria-label={t.removeItem(tag)} onClick={() => remove(index, tag)}>
              <X size={12} />
            </button>
          </span>
        ))}
        <input
          aria-label={label}
          placeholder={tags.length === 0 ? placeholder : undefined}
          spellCheck={false}
          value={typing ? (value.at(-1) ?? '') : ''}
          onChange={(event) => type(event.target.value)}
          onBlur={() => setTyping(false)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || isImeKey(event) || !typing) return;
            event.preventDefault();
            setTyping(false);
          }}
        />
        {children}
      </div>
    </Field>
  );
}

export function SearchField(props: Props<string> & Pick<ComponentProps<'input'>, 'className' | 'onKeyDown'>) {
  const { label, value, onChange, onKeyDown, className } = props;
  return (
    <label className={cx(styles.search, className)}>
      <Search size={13} />
      <input
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

/** The control, under its label as a caption. */
function captioned<Own extends { label: string }>(Control: (props: Own) => ReactNode) {
  return (props: Own & { hint?: string }) => (
    <Field label={props.label} hint={props.hint}>
      <Control {...props} />
    </Field>
  );
}

export const SelectField = captioned(Select);
export const SegmentedField = captioned(Segmented);
export const ChoicesField = captioned(Choices);
