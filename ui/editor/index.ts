export { Editor } from './Editor';
export type { Mark, Surface, TextSelection, TextSpan } from './surface';
export { useDraft } from './useDraft';
