import type { StorylineCourse } from '@/bindings';
import { Badge, Card } from '@/shared/components';
import { ChapterLink } from '@/features/memory/parts';
import styles from './Storylines.module.css';
import { t } from './words';

export function Course({ line }: { line: StorylineCourse }) {
  const { name, members, convergence, chapters, last_on_stage: last, off_stage, next_convergence, memory } = line;
  const isOnStage = last !== null && off_stage === 0;
  return (
    <Card role="group" aria-label={name} className={styles.course}>
      <header className="spread">
        <h4>{name}</h4>
        {isOnStage ? (
          <Badge tone="info">{t.now}</Badge>
        ) : (
          <Badge>{last === null ? t.notYet : t.offStage(off_stage)}</Badge>
        )}
      </header>
      <dl>
        {last !== null && (
          <>
            <dt>{t.written}</dt>
            <dd>
              {t.chapters(chapters)}
              <span className={styles.faint}>
                {t.lastSeen} <ChapterLink chapter={last} />
              </span>
            </dd>
          </>
        )}
        <dt>{t.members}</dt>
        <dd className={styles.members}>
          {members.map((member) => (
            <span key={member}>{member}</span>
          ))}
          {members.length === 0 && <span className={styles.faint}>{t.none}</span>}
        </dd>
        <dt>{t.convergence}</dt>
        <dd>
          {convergence.map((range) => (
            <span key={range.join()} data-next={range.join() === next_convergence?.join()}>
              {t.span(range)}
            </span>
          ))}
          {convergence.length === 0 && <span className={styles.faint}>{line.convergence_text || t.none}</span>}
        </dd>
        <dt>{t.memory}</dt>
        <dd className={memory ? styles.memory : styles.faint}>{memory || t.noMemory}</dd>
      </dl>
    </Card>
  );
}
