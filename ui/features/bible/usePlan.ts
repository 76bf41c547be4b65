import type { Plan } from '@/bindings';
import { commands } from '@/shared/shell';
import { useForm } from '@/editor/forms/useForm';

/** The plan of these chapters, as a form that saves by itself. */
export const usePlan = ([first, last]: Plan['chapters']) =>
  useForm<Plan>(`plan:${first}-${last}`, {
    name: () => (first === last ? `第${first}章的章纲` : `第${first}至${last}章的章纲`),
    load: () => commands.plan([first, last]),
    save: commands.typePlan,
  });
