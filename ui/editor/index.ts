export { Editor } from './Editor';
export type { Caret, Mark, Rect, Surface, TextSelection, TextSpan } from './surface';
export { useDraft } from './useDraft';
