import type { SlipView } from '@/bindings';
import { Button, Menu, MenuItem } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { t } from './words';

export function NotASlip({ chapter, slip: { subject, quote } }: { chapter: number; slip: SlipView }) {
  const dismiss = useUndoable(
    (everywhere: boolean) => commands.dismissSlips(chapter, subject, everywhere ? null : quote, everywhere),
    { undoable: () => t.dismissed },
  );
  return (
    <Menu trigger={<Button size="small">{t.notASlip}</Button>}>
      <MenuItem onClick={() => dismiss.run(false)}>{t.onlyHere}</MenuItem>
      {subject && <MenuItem onClick={() => dismiss.run(true)}>{t.everywhere(subject)}</MenuItem>}
    </Menu>
  );
}
