export { FieldRow, GrowingText, NumberField, SearchField, TagField } from './Fields';
export { NameDialog } from './NameDialog';
export { RowDialog } from './RowDialog';
export { holding } from './sought';
export { useForm } from './useForm';
