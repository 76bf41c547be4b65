import { useState } from 'react';
import { TextField } from '@/shared/components';

interface Props {
  label: string;
  placeholder?: string;
  value: number | null;
  onChange: (value: number | null) => void;
}

/** A sum of money. Shows what is typed, such as ０。５元, until the focus leaves; then the number taken from it. */
export function AmountField({ value, onChange, ...rest }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      inputMode="decimal"
      maxLength={12}
      value={typed ?? value ?? ''}
      onBlur={() => setTyped(null)}
      onChange={(text) => {
        const plain = text.normalize('NFKC').replace(/(?<=[1-9]\d*),(?=\d{3})/g, '');
        const digits = /\d*\.?\d+/.exec(plain.replace(/[。,]/, '.'));
        setTyped(text);
        if (digits || text.trim() === '') onChange(digits && Number(digits[0]));
      }}
      {...rest}
    />
  );
}
