import type { TypedIn } from '@/bindings';
import { commands } from '@/shared/shell';
import type { Rescued } from './rescueFiles';

/** Puts text that the book would not take in the user's own folder. */
export async function rescue(place: TypedIn, text: string): Promise<Rescued> {
  return { note: await commands.rescueText(place, text), withdraw: () => commands.withdrawRescue(place) };
}
