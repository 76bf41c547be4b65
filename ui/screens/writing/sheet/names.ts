const MOST = 5;

export interface NameOffer {
  name: string;
  /** How much of it is typed already, in UTF-16 units. */
  typed: number;
}

/**
 * The names that begin as `before` ends, the longest match first. One character is enough only at the start of a
 * clause: elsewhere a surname is mostly the end of some other word.
 */
export function offerNames(before: string, names: readonly string[]): NameOffer[] {
  const whole = Math.max(0, ...names.filter((name) => before.endsWith(name)).map((name) => name.length));
  const offers = names.flatMap((name) => {
    for (let typed = name.length - 1; typed > 0 && typed >= whole; typed--) {
      const start = name.slice(0, typed);
      if (!before.endsWith(start)) continue;
      const isSure = Array.from(start).length > 1 || !/[\p{L}\p{N}]$/u.test(before.slice(0, -typed));
      return isSure ? [{ name, typed }] : [];
    }
    return [];
  });
  return offers.sort((a, b) => b.typed - a.typed).slice(0, MOST);
}
