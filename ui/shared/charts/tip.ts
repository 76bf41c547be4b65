import styles from './Chart.module.css';
import type { ChartOption } from './engine';

export interface Tip {
  title: string;
  rows?: (readonly [label: string, value: string])[];
  note?: string;
}

/** What the pointer is on. */
export interface ChartMark {
  seriesId?: string;
  dataIndex: number;
  value: unknown;
}

function element(tag: string, ...children: (Node | string)[]) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** Built from text nodes: ECharts would read a string as HTML, and these words come from a book. */
function render({ title, rows = [], note }: Tip) {
  const list = element('dl', ...rows.flatMap(([label, value]) => [element('dt', label), element('dd', value)]));
  const box = element('div', element('strong', title), list, ...(note ? [element('p', note)] : []));
  box.className = styles.tip ?? '';
  return box;
}

export function tooltip(trigger: 'axis' | 'item', tip: (mark: ChartMark) => Tip | undefined): ChartOption['tooltip'] {
  return {
    trigger,
    axisPointer: { axis: 'x' },
    confine: true,
    transitionDuration: 0,
    padding: 0,
    borderWidth: 0,
    backgroundColor: 'transparent',
    extraCssText: 'box-shadow: none',
    formatter: (marks) => {
      const mark = Array.isArray(marks) ? marks[0] : marks;
      const content = mark && tip(mark);
      return content ? render(content) : '';
    },
  };
}
