import type { Prep } from '@/bindings';
import { Faint, Fold, Prose, Section } from '../parts/parts';
import { t } from './words';

/** A Markdown note as it reads in a narrow column: without the signs that open its headings and list items. */
export const withoutMarkup = (text: string) => text.replace(/^(#+|[-*])[ \t]+|\*\*/gm, '').trim();

export function Reference({ prep: { previous, outline, related, guides } }: { prep: Prep }) {
  const recaps = previous?.position ?? [];
  const notes = [
    ...(outline ? [{ title: t.outline, text: outline, terms: [] }] : []),
    ...related,
    ...guides.map(({ label, text }) => ({ title: t.say(label), text, terms: [] })),
  ];
  if (recaps.length + notes.length === 0) return null;
  return (
    <Section title={t.reference}>
      <div>
        {recaps.length > 0 && (
          <Fold title={t.position} aside={previous?.active.join('、')}>
            {recaps.map(({ chapter, title, gist }) => (
              <div key={chapter}>
                <Faint>
                  {t.chapter(chapter)} {title}
                </Faint>
                <Prose>{gist}</Prose>
              </div>
            ))}
          </Fold>
        )}
        {notes.map(({ title, text, terms }, index) => (
          <Fold key={index} title={title} aside={terms.join('、')}>
            <Prose>{withoutMarkup(text)}</Prose>
          </Fold>
        ))}
      </div>
    </Section>
  );
}
