import { Slider } from '@base-ui/react';
import { Locate, Maximize2 } from 'lucide-react';
import { IconButton } from '@/shared/components';
import { INSET } from './Lanes';
import { type ChaptersInView, MARK_KINDS, MARKS, placed } from './marks';
import styles from './Timeline.module.css';
import { t } from './words';

const shareOf = (chapter: number, [first, last]: ChaptersInView) => (chapter - first) / (last - first);
const at = (chapter: number, span: ChaptersInView) => ({ left: `${shareOf(chapter, span) * 100}%` });

/** About eight round chapter numbers. */
function ticks([first, last]: ChaptersInView) {
  const rough = (last - first) / 8;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const from = Math.ceil(first / step);
  return Array.from({ length: Math.floor(last / step) - from + 1 }, (_, index) => (from + index) * step);
}

export function Ruler({ span, present }: { span: ChaptersInView; present: number }) {
  const isClear = (chapter: number) => Math.abs(shareOf(chapter, span) - shareOf(present, span)) > 0.08;
  return (
    <div className={styles.ruler} style={{ marginLeft: INSET.left, marginRight: INSET.right }}>
      {ticks(span)
        .filter(isClear)
        .map((chapter) => (
          <span key={chapter} style={at(chapter, span)}>
            {chapter}
          </span>
        ))}
      {span[0] <= present && present <= span[1] && (
        <strong style={at(present, span)} title={t.present}>
          {t.presentAt(present)}
        </strong>
      )}
    </div>
  );
}

export function PresentLine({ span, present }: { span: ChaptersInView; present: number }) {
  if (present < span[0] || present > span[1]) return null;
  return (
    <div className={styles.present}>
      <div style={{ marginLeft: INSET.left, marginRight: INSET.right }}>
        <hr style={at(present, span)} />
      </div>
    </div>
  );
}

const NEARBY = 100;

interface FootProps {
  whole: ChaptersInView;
  span: ChaptersInView;
  present: number;
  onZoom: (span: ChaptersInView | null) => void;
}

/** What the marks mean and, under the timeline, which chapters it shows. */
export function TimelineFoot({ whole, span, present, onZoom }: FootProps) {
  return (
    <footer className={styles.foot}>
      <ul>
        {MARK_KINDS.map((kind) => (
          <li className="row" key={kind}>
            <svg viewBox="0 0 12 12" aria-hidden data-tone={MARKS[kind].color} data-hollow={MARKS[kind].hollow}>
              <path d={MARKS[kind].path} />
            </svg>
            {t[kind]}
          </li>
        ))}
        <li className="row">
          <span className={styles.late} />
          {t.overdue}
        </li>
      </ul>
      <div className={styles.zoom} title={t.zoomHint}>
        <Slider.Root
          className={styles.slider}
          min={whole[0]}
          max={whole[1]}
          minStepsBetweenValues={10}
          value={span}
          onValueChange={(chosen) => onZoom(chosen)}
        >
          <Slider.Control>
            <Slider.Track className={styles.track}>
              <Slider.Indicator className={styles.shown} />
              <Slider.Thumb index={0} aria-label={t.firstShown} className={styles.thumb} />
              <Slider.Thumb index={1} aria-label={t.lastShown} className={styles.thumb} />
            </Slider.Track>
          </Slider.Control>
        </Slider.Root>
        <output>{t.range(...span)}</output>
        <IconButton
          size="small"
          icon={Locate}
          label={t.nearby}
          onClick={() => onZoom(placed(whole, Math.min(NEARBY, (whole[1] - whole[0]) / 2), present, 0.7))}
        />
        <IconButton size="small" icon={Maximize2} label={t.whole} onClick={() => onZoom(null)} />
      </div>
    </footer>
  );
}
