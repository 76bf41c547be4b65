export { Badge, Meter } from './Badge';
export { Actions, Card, type Figure, Figures, Points, SectionTitle } from './Blocks';
export { DialogBoundary, PartBoundary, StatusBoundary } from './Boundaries';
export { Button, Chip, ChipGroup, Choices, IconButton, plainOptions } from './Button';
export { CopyDiagnostics } from './CopyDiagnostics';
export { Dialog, FormDialog } from './Dialog';
export { Checkbox, Field, Switch, TextArea, TextField } from './Field';
export {
  ChoicesField,
  FieldRow,
  GrowingText,
  NumberField,
  SearchField,
  SegmentedField,
  SelectField,
  TagField,
} from './Fields';
export { isImeKey, onEnter } from './ime';
export { ContextMenu, Menu, MenuItem, MenuSeparator, MoreMenu } from './Menu';
export { NameDialog } from './NameDialog';
export { EmptyState, FaultNotice, Notice } from './Notice';
export { Page, PageBar } from './Page';
export { Seal } from './Seal';
export { Segmented } from './Segmented';
export { Select } from './Select';
export { Dialogs, showDialog } from './showDialog';
export { SideLine } from './SideLine';
export { cx, type Tone } from './style';
export { type Column, Table } from './Table';
export { Tooltip } from './Tooltip';
export { useFirstFrame } from './useFirstFrame';
export { useRested } from './useRested';
export { useSettledInput } from './useSettledInput';
export { useVisibleRows } from './useVisibleRows';
export { useWindowEvents } from './useWindowEvents';
