import type { Problem } from '@/bindings';
import { Notice } from '@/shared/components';
import styles from './Find.module.css';
import { t } from './words';

interface Props {
  /** Says what was not done to that many files. */
  title: (count: number) => string;
  files: Problem[] | undefined;
}

/** Names each file that a search, a rename or an export passes over. Shows nothing while there is none. */
export function LeftOut({ title, files = [] }: Props) {
  if (files.length === 0) return null;
  return (
    <Notice tone="warn" title={title(files.length)}>
      <ul className={styles.leftOut}>
        {files.map(({ path, code, message }) => (
          <li key={`${path} ${code}`}>{t.say(message)}</li>
        ))}
      </ul>
    </Notice>
  );
}
