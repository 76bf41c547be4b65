export { axisRoom, chapterAxis, valueAxis } from './axis';
export { Chart } from './Chart';
export type { ChartOption, Series } from './engine';
export { loadCharts, loadChartsWhenIdle } from './loading';
export { decals, type Palette } from './palette';
export type { ChartMark, Tip } from './tip';
export { type Lane, LaneChart } from './LaneChart';
export { useReach } from './useReach';
