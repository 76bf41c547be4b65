import type { Fault } from '@/bindings';

/** Commands reject with a `Fault`. Anything else is a defect of ours, and its details go to the console. */
export function asFault(error: unknown): Fault {
  if (typeof error === 'object' && error !== null && 'code' in error && 'advice' in error) return error as Fault;
  console.error(error);
  return {
    code: 'unexpected',
    message: { zh: '伏脉遇到了意外的问题。', en: 'Fumai ran into an unexpected problem.' },
    advice: { zh: '已保存的文字不受影响，请再试一次。', en: 'Your saved text is safe. Please try again.' },
  };
}
