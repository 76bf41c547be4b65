import type { ReactNode } from 'react';
import type { Fault } from '@/bindings';
import { Notice } from '@/shared/components';
import { t } from './words';

/** Why a reply broke off, if it did. */
export function Incomplete({ why, action }: { why: Fault | null; action?: ReactNode }) {
  if (!why) return null;
  return (
    <Notice tone="warn" title={t.incomplete(t.say(why.message))} action={action}>
      {why.advice && t.say(why.advice)}
    </Notice>
  );
}
