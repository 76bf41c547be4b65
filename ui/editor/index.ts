export { Editor } from './Editor';
export type { Caret, Mark, Rect, Surface, TextSelection } from './surface';
export { useDraft } from './useDraft';
