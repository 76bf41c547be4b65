import { useState } from 'react';
import type { ImportReport } from '@/bindings';
import { Chapters } from './Chapters';
import type { ImportChoices } from './choices';
import { Clashes } from './Clashes';
import { FilePage } from './FilePage';
import styles from './Import.module.css';
import { Concerns, Folders, Options, People } from './Overviews';
import { type ImportPage, Sidebar } from './Sidebar';
import { Surroundings } from './Surroundings';

function firstPage({ options, clashes, updates, chapters, files, set_aside }: ImportReport): ImportPage {
  if (options.length > 0) return 'options';
  if (clashes.length > 0) return 'clashes';
  if (chapters.length > 0) return 'chapters';
  if (updates.length > 0) return 'updates';
  return { source: (files[0] ?? set_aside[0])?.source ?? '' };
}

export function Preview({ report, choices }: { report: ImportReport; choices: ImportChoices }) {
  const [chosen, setPage] = useState<ImportPage>(() => choices.sorting ?? firstPage(report));
  const page =
    typeof chosen === 'string' && chosen !== 'folders' && report[chosen].length === 0 ? firstPage(report) : chosen;
  const overview = { report, choices, onPage: setPage };
  return (
    <>
      <Sidebar report={report} page={page} onPage={setPage} />
      <section className={styles.page}>
        {page === 'chapters' && <Chapters report={report} choices={choices} />}
        {page === 'clashes' && <Clashes clashes={report.clashes} choices={choices} />}
        {page === 'updates' && <Clashes clashes={report.updates} areUpdates choices={choices} />}
        {page === 'surroundings' && <Surroundings found={report.surroundings} choices={choices} />}
        {page === 'options' && <Options {...overview} />}
        {page === 'people' && <People {...overview} />}
        {page === 'concerns' && <Concerns {...overview} />}
        {page === 'folders' && <Folders {...overview} />}
        {typeof page === 'object' && (
          <FilePage key={page.source} report={report} source={page.source} choices={choices} />
        )}
      </section>
    </>
  );
}
