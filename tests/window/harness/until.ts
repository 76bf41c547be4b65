import { setTimeout as pause } from 'node:timers/promises';

/** Long enough for a busy machine. Whoever is working on a failing test can shorten it. */
const PATIENCE_MS = Number(process.env.FUMAI_PATIENCE_MS ?? 60_000);

/** Tries until `attempt` gives something truthy without throwing. */
export async function until<T>(what: string, attempt: () => Promise<T | false | null>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await pause(150);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
