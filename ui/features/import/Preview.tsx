import { useState } from 'react';
import type { ImportReport } from '@/bindings';
import { Chapters } from './Chapters';
import type { ImportChoices } from './choices';
import { Clashes } from './Clashes';
import { FilePage } from './FilePage';
import styles from './Import.module.css';
import { Rows } from './Rows';
import { type ImportPage, Sidebar } from './Sidebar';
import { t } from './words';

function firstPage({ clashes, chapters, files, set_aside }: ImportReport): ImportPage {
  if (clashes.length > 0) return 'clashes';
  if (chapters.length > 0) return 'chapters';
  return { source: (files[0] ?? set_aside[0])?.source ?? '' };
}

export function Preview({ report, choices }: { report: ImportReport; choices: ImportChoices }) {
  const [chosen, setPage] = useState(() => firstPage(report));
  const page = typeof chosen === 'string' && report[chosen].length === 0 ? firstPage(report) : chosen;
  return (
    <>
      <Sidebar report={report} page={page} onPage={setPage} />
      <section className={styles.page}>
        {page === 'chapters' && <Chapters report={report} choices={choices} />}
        {page === 'clashes' && <Clashes clashes={report.clashes} choices={choices} />}
        {page === 'warnings' && (
          <Rows label={t.warnings} items={report.warnings} height={38}>
            {(warning) => <p className={styles.warning}>{t.say(warning)}</p>}
          </Rows>
        )}
        {typeof page === 'object' && (
          <FilePage key={page.source} report={report} source={page.source} choices={choices} />
        )}
      </section>
    </>
  );
}
