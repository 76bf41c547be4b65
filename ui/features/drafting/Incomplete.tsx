import type { ReactNode } from 'react';
import type { Fault } from '@/bindings';
import { FaultNotice } from '@/shared/components';
import { t } from './words';

/** Why a reply broke off, if it did. */
export function Incomplete({ why, action }: { why: Fault | null; action?: ReactNode }) {
  return why && <FaultNotice tone="warn" error={why} title={t.incomplete(t.say(why.message))} action={action} />;
}
