import type { Surrounding } from '@/bindings';
import { Chip } from '@/shared/components';
import { type ImportChoices, toggled } from './choices';
import styles from './Import.module.css';
import { Rows } from './Rows';
import { t } from './words';

export function Surroundings({ found, choices: { request, set } }: { found: Surrounding[]; choices: ImportChoices }) {
  return (
    <>
      <div className={styles.bar}>
        <p>{t.surroundingsText}</p>
      </div>
      <Rows label={t.surroundings} items={found} height={160}>
        {({ id, label, is_story, chapters, examples }) => {
          const side = (chosen: boolean, text: string) => (
            <Chip selected={chosen} onClick={() => chosen || set({ overruled: toggled(request.overruled, id) })}>
              {text}
            </Chip>
          );
          return (
            <div className={styles.surrounding}>
              <div className="row">
                <strong>{t.say(label)}</strong>
                <small>{t.inChapters(chapters)}</small>
                {side(!is_story, t.isNotStory)}
                {side(is_story, t.isStory)}
              </div>
              <blockquote>{examples[0]}</blockquote>
              {examples.length > 1 && (
                <details>
                  <summary>{t.moreExamples(examples.length - 1)}</summary>
                  {examples.slice(1).map((example) => (
                    <blockquote key={example}>{example}</blockquote>
                  ))}
                </details>
              )}
            </div>
          );
        }}
      </Rows>
    </>
  );
}
