import type { CoreSection, Prep } from '@/bindings';
import { showSection } from '@/features/memory/focus';
import { Faint, Fold, Prose, Section } from '../parts/parts';
import { stretchName } from './known';
import styles from './Prep.module.css';
import { t } from './words';

/** A Markdown note as it reads in a narrow column: without the signs that open its headings and list items. */
export const withoutMarkup = (text: string) => text.replace(/^(#+|[-*])[ \t]+|\*\*/gm, '').trim();

export function Reference({ prep: { previous, outline, related, guides, memory } }: { prep: Prep }) {
  const recaps = [
    ...memory.story.map(({ chapters, text }) => ({ title: stretchName(chapters), text })),
    ...(previous?.position ?? []).map(({ chapter, title, gist }) => ({
      title: `${t.chapter(chapter)} ${title}`,
      text: gist,
    })),
  ];
  const plans = [
    { title: t.nextPlan, text: memory.next_plan },
    { title: t.volumeGoal, text: memory.volume },
    { title: t.outline, text: outline },
  ];
  const notes = [
    ...plans.flatMap(({ title, text }) => (text ? [{ title, text, terms: [] }] : [])),
    ...related,
    ...guides.map(({ label, text }) => ({ title: t.say(label), text, terms: [] })),
  ];
  if (recaps.length + notes.length + memory.core.length === 0) return null;
  return (
    <Section title={t.reference}>
      <div>
        {recaps.length > 0 && (
          <Fold title={t.position} aside={previous?.active.join('、')}>
            {recaps.map((recap, index) => (
              <Titled key={index} {...recap} />
            ))}
          </Fold>
        )}
        {notes.map(({ title, text, terms }, index) => (
          <Fold key={index} title={title} aside={terms.join('、')}>
            <Prose>{withoutMarkup(text)}</Prose>
          </Fold>
        ))}
        {memory.core.length > 0 && <Core sections={memory.core} />}
      </div>
    </Section>
  );
}

const Titled = ({ title, text }: { title: string; text: string }) => (
  <div>
    <Faint>{title}</Faint>
    <Prose>{text}</Prose>
  </div>
);

const Core = ({ sections }: { sections: CoreSection[] }) => (
  <Fold title={t.core} aside={sections.map(({ title }) => title).join('、')}>
    {sections.map(({ title, text }, index) => (
      <Titled key={index} title={title} text={withoutMarkup(text)} />
    ))}
    <Faint>
      <button type="button" className={styles.link} onClick={() => showSection('core')}>
        {t.chooseCore}
      </button>
    </Faint>
  </Fold>
);
