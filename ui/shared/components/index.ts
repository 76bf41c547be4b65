export { Badge, Meter } from './Badge';
export { Button, Chip, ChipGroup, Choices, IconButton, plainOptions } from './Button';
export { Dialog, FormDialog } from './Dialog';
export { Checkbox, Field, Switch, TextArea, TextField } from './Field';
export { isImeKey, onEnter } from './ime';
export { ContextMenu, Menu, MenuItem, MenuSeparator, MoreMenu } from './Menu';
export { EmptyState, FaultNotice, Notice } from './Notice';
export { Actions, Card, Points, SectionTitle } from './Blocks';
export { Seal } from './Seal';
export { Segmented } from './Segmented';
export { Select } from './Select';
export { cx, type Tone } from './style';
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
export { NameDialog } from './NameDialog';
export { Page, PageBar } from './Page';
export { SideLine } from './SideLine';
export { Tooltip } from './Tooltip';

export { useVisibleRows } from './useVisibleRows';
export { useFirstFrame } from './useFirstFrame';
export { useSettledInput } from './useSettledInput';
export { type Column, Table } from './Table';
export { type Figure, Figures } from './Figures';
export { useWindowEvents } from './useWindowEvents';
