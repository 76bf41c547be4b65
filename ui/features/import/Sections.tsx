import type { DocumentSection, ImportedFile, SourceKind } from '@/bindings';
import { Select } from '@/shared/components';
import type { ImportChoices } from './choices';
import styles from './Import.module.css';
import { t } from './words';

interface Props {
  /** One document, once for each kind that it holds. */
  parts: ImportedFile[];
  shown: ImportedFile;
  kinds: SourceKind[];
  /** Hears the first line of the section to show. */
  onShow: (line: number) => void;
  choices: ImportChoices;
}

/** What each section of a document becomes, open to change. */
export function Sections({ parts, shown, kinds, onShow, choices }: Props) {
  const rows = parts.flatMap((part) => part.sections.map((section) => ({ part, section })));
  rows.sort((one, other) => one.section.first - other.section.first);
  const choose = (section: DocumentSection) => {
    const others = choices.of(shown.source).sections.filter((it) => it.first < section.first || it.last > section.last);
    choices.setFile(shown.source, { sections: [...others, section] });
    onShow(section.first);
  };
  if (rows.length < 2) return null;
  return (
    <details className={styles.sections} open={parts.length > 1 || choices.of(shown.source).sections.length > 0}>
      <summary className="hint">{t.sections}</summary>
      <ul aria-label={t.sections}>
        {rows.map(({ part, section }) => (
          <li key={section.first} aria-current={parts.length > 1 && part === shown}>
            <button type="button" title={section.title} onClick={() => onShow(section.first)}>
              <strong>{section.title}</strong> <small>{t.say(part.summary)}</small>
            </button>
            <Select
              small
              label={t.kindOf(section.title)}
              value={section.kind}
              options={t.options(kinds)}
              onChange={(kind) => choose({ ...section, kind })}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
