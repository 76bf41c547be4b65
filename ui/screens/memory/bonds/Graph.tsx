import { useState } from 'react';
import type { Bond } from '@/bindings';
import { person, turnTo } from '@/features/memory/focus';
import styles from './People.module.css';
import { t } from './words';

/** As many as can be read around one person. */
const MOST_AROUND = 14;
const FEW = 8;
/** In hundredths of the picture. */
const MIDDLE = { x: 50, y: 50 };
const RADIUS = { x: 39, y: 42 };

interface Props {
  bonds: Bond[];
  centre: string;
  /** The best connected first. */
  others: string[];
}

/** One person, and in a ring those who are tied to them; then, if there is room, anyone else who has a tie. */
export function Graph({ bonds, centre, others }: Props) {
  const [pointed, setPointed] = useState<string | null>(null);
  const tiesOf = (name: string) =>
    new Map([
      ...bonds.filter(({ to }) => to === name).map(({ from, nature }) => [from, nature] as const),
      ...bonds.filter(({ from }) => from === name).map(({ to, nature }) => [to, nature] as const),
    ]);
  const close = tiesOf(centre);
  const near = others.filter((name) => close.has(name));
  // Among hundreds, strangers to the centre would only be noise.
  const ring = others.length <= MOST_AROUND ? others : near.slice(0, MOST_AROUND);
  const places = new Map([[centre, MIDDLE]]);
  ring.forEach((name, index) => {
    // From the top, except that one or two stand at the sides.
    const angle = 2 * Math.PI * (index / ring.length) - (ring.length > 2 ? Math.PI / 2 : 0);
    places.set(name, { x: MIDDLE.x + RADIUS.x * Math.cos(angle), y: MIDDLE.y + RADIUS.y * Math.sin(angle) });
  });
  const lit = pointed !== null && places.has(pointed) ? pointed : centre;
  const natures = lit === centre ? close : tiesOf(lit);
  const pairs = new Map(
    bonds
      .filter(({ from, to }) => places.has(from) && places.has(to))
      .map((bond) => [[bond.from, bond.to].sort().join(), bond]),
  );

  function pathOf({ from, to }: Bond) {
    const [start = MIDDLE, end = MIDDLE] = [places.get(from), places.get(to)];
    const isSpoke = from === centre || to === centre;
    // A tie across the ring bows, or it would seem to pass through the centre.
    const bow = isSpoke ? 0 : 0.22;
    const x = (start.x + end.x) / 2 + (end.y - start.y) * bow;
    const y = (start.y + end.y) / 2 - (end.x - start.x) * bow;
    const mirrored = { x: start.x + end.x - x, y: start.y + end.y - y };
    const outwards = ({ x, y }: typeof MIDDLE) => Math.hypot(x - MIDDLE.x, y - MIDDLE.y);
    const through = outwards({ x, y }) >= outwards(mirrored) ? { x, y } : mirrored;
    return `M${start.x} ${start.y}Q${through.x} ${through.y} ${end.x} ${end.y}`;
  }

  return (
    <>
      <div role="group" aria-label={t.bonds} className={styles.graph} data-roomy={ring.length <= FEW}>
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none">
          {[...pairs].map(([key, bond]) => (
            <path
              key={key}
              d={pathOf(bond)}
              data-lit={bond.from === lit || bond.to === lit}
              vectorEffect="non-scaling-stroke"
            />
          ))}
        </svg>
        {[...places].map(([name, { x, y }]) => (
          <button
            key={name}
            type="button"
            title={natures.get(name)}
            data-centre={name === centre}
            data-tied={name === lit || natures.has(name)}
            style={{ left: `${x}%`, top: `${y}%` }}
            onPointerEnter={() => setPointed(name)}
            onPointerLeave={() => setPointed(null)}
            onFocus={() => setPointed(name)}
            onBlur={() => setPointed(null)}
            onClick={() => turnTo(person(name))}
          >
            <b className="ellipsis">{name}</b>
            <small className="ellipsis">{natures.get(name)}</small>
          </button>
        ))}
      </div>
      <p className="hint">{others.length > ring.length && t.leftOut(others.length - ring.length)}</p>
    </>
  );
}
