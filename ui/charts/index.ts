export { axisRoom, chapterAxis, valueAxis } from './axis';
export { Chart, loadCharts } from './Chart';
export type { ChartOption, Series } from './engine';
export { decals, type Palette } from './palette';
export type { Mark, Tip } from './tip';
