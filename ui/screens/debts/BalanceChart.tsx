import { useCallback } from 'react';
import type { BalanceHistory, Constraint } from '@/bindings';
import {
  axisRoom,
  chapterAxis,
  Chart,
  type ChartOption,
  decals,
  type Palette,
  type Series,
  valueAxis,
} from '@/shared/charts';
import { SectionTitle } from '@/shared/components';
import { amount } from '@/features/debts/rows';
import { terms } from '@/features/review/terms';
import styles from './Debts.module.css';
import { useOpenChapter } from './useOpenChapter';
import { t } from './words';

/** Each constraint has a texture as well as a colour. The style sheet draws the same for a swatch. */
const FILLS = {
  SOFT_HOOK_STRENGTH: ['info', undefined],
  SOFT_HOOK_TYPE: ['good', 'falling'],
  SOFT_MICROPAYOFF: ['warn', 'rising'],
  SOFT_PATTERN_REPEAT: ['faint', 'level'],
  SOFT_EXPECTATION_OVERLOAD: ['accent', 'upright'],
} as const;

type Decal = ReturnType<typeof decals>['rising' | 'level'];

/** Beyond this many chapters, bars would be thinner than their textures. */
const MOST_BARS = 60;
/** A long book opens on its latest chapters. */
const FIRST_VIEW = 150;

export function Swatch({ constraint }: { constraint: Constraint }) {
  const [colour, texture] = FILLS[constraint];
  return <i className={styles.swatch} data-tone={colour} data-texture={texture} />;
}

function draw({ first, series }: BalanceHistory, palette: Palette): ChartOption {
  const count = series[0]?.balances.length ?? 0;
  const last = first + count - 1;
  const isBars = count <= MOST_BARS;
  const layer = (tops: number[], color: string, opacity: number, decal?: Decal): Series => {
    // A level stretch of an area needs only its ends.
    const matters = (top: number, place: number) => isBars || top !== tops[place - 1] || top !== tops[place + 1];
    const data = tops.flatMap((top, place) => (matters(top, place) ? [[first + place, top]] : []));
    const fill = { data, color, itemStyle: { decal, opacity }, emphasis: { disabled: true } };
    return isBars
      ? { ...fill, type: 'bar', barGap: '-100%', barMaxWidth: 44 }
      : { ...fill, type: 'line', step: 'middle', symbol: 'none', lineStyle: { width: 0 }, areaStyle: { opacity } };
  };
  // ECharts cannot stack along a value axis, so each layer is drawn at its running total, over the taller ones.
  // They must be opaque for that, and one veil over them all thins the ink to a wash.
  let tops: number[] = [];
  const layers = series.map(({ constraint, balances }) => {
    tops = balances.map((balance, place) => balance + (tops[place] ?? 0));
    const [colour, texture] = FILLS[constraint];
    return layer(tops, palette[colour], 1, texture && decals(palette)[texture]);
  });
  const axis = chapterAxis(palette, { first, last, window: [Math.max(first, last - FIRST_VIEW), last] });
  return {
    ...axis,
    xAxis: axis.xAxis.map((each) => ({ ...each, axisPointer: { snap: isBars } })),
    grid: { left: 32, right: 8, top: 12, bottom: axisRoom(first, last) },
    yAxis: valueAxis(palette),
    series: [...layers.reverse(), layer(tops, palette.sheet, 0.3)],
  };
}

export function BalanceChart({ history }: { history: BalanceHistory }) {
  const { open } = useOpenChapter();
  const option = useCallback((palette: Palette) => draw(history, palette), [history]);
  const tip = (chapter: number) => {
    const owed = history.series
      .map(
        ({ constraint, balances }) =>
          [terms.label('constraint', constraint), balances[chapter - history.first] ?? 0] as const,
      )
      .filter(([, balance]) => balance > 0);
    const total = [t.total, owed.reduce((sum, [, balance]) => sum + balance, 0)] as const;
    const rows = (owed.length === 1 ? owed : [...owed, total]).map(([label, sum]) => [label, amount(sum)] as const);
    return { title: t.chapter(chapter), rows, note: t.clickToOpen };
  };
  const legend = history.series.map(({ constraint }) => (
    <span key={constraint}>
      <Swatch constraint={constraint} />
      {terms.label('constraint', constraint)}
    </span>
  ));
  return (
    <div className={styles.history}>
      <SectionTitle aside={legend}>{t.history}</SectionTitle>
      <Chart label={t.history} className={styles.chart} option={option} chapterTip={tip} onChapter={open} />
    </div>
  );
}
