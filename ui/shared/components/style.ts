export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'info';

/** Joins the class names that apply. */
export const cx = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(' ');
