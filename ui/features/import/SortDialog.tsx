import type { ProposedSections } from '@/bindings';
import { commands, useCommand } from '@/shared/shell';
import { ModelDialog } from '@/features/drafting/ModelDialog';
import { fileName, type ImportChoices } from './choices';
import { t } from './words';

/** Has a model say what each section of a document is. Its answer becomes choices in the preview. */
export function SortDialog({ source, choices }: { source: string; choices: ImportChoices }) {
  const { request } = choices;
  return (
    <ModelDialog<ProposedSections>
      kind="sort"
      step="sorting"
      chapter={null}
      title={t.sortTitle(fileName(source))}
      description={t.sortText}
      prompt={useCommand('sortingPrompt', [request, source])}
      service={{ label: t.sort, ask: (job) => commands.sortByModel(job, request, source) }}
      paste={{ label: t.seePreview, take: (reply) => commands.pasteSorting(request, source, reply) }}
      onDone={({ sections, set_aside }) => {
        choices.setFile(source, { kind: null, sections });
        choices.setSorting({ source, isAsking: false, setAside: set_aside });
      }}
      onClose={() => choices.setSorting({ source, isAsking: false, setAside: [] })}
    />
  );
}
