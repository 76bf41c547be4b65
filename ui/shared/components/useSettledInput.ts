import { type ChangeEvent, type CompositionEvent, useState } from 'react';

/** Props for an input that acts as the author types, but not on the letters that an input method is still composing. */
export function useSettledInput(value: string, onSettled: (text: string) => void) {
  const [composed, setComposed] = useState<string | null>(null);
  return {
    value: composed ?? value,
    autoComplete: 'off',
    spellCheck: false,
    onCompositionStart: () => setComposed(value),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      (composed === null ? onSettled : setComposed)(target.value),
    onCompositionEnd({ currentTarget }: CompositionEvent<HTMLInputElement>) {
      setComposed(null);
      onSettled(currentTarget.value);
    },
  };
}
