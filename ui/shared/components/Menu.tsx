import { ContextMenu as BaseContext, Menu as Base } from '@base-ui/react';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button } from './Button';
import styles from './Popup.module.css';
import { cx } from './style';

interface MenuProps {
  trigger: ReactElement;
  children: ReactNode;
}

function Items({ children }: { children: ReactNode }) {
  return (
    <Base.Portal>
      <Base.Positioner align="start" sideOffset={4} className={styles.layer}>
        <Base.Popup className={styles.popup}>{children}</Base.Popup>
      </Base.Positioner>
    </Base.Portal>
  );
}

export function Menu({ trigger, children }: MenuProps) {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <Items>{children}</Items>
    </Base.Root>
  );
}

/** Opens on a right click of its trigger. */
export function ContextMenu({ trigger, children }: MenuProps) {
  return (
    <BaseContext.Root>
      <BaseContext.Trigger render={trigger} />
      <Items>{children}</Items>
    </BaseContext.Root>
  );
}

interface ItemProps {
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, children, ...rest }: ItemProps) {
  return (
    <Base.Item className={cx(styles.item, danger && styles.danger)} {...rest}>
      {Icon && <Icon size={15} />}
      {children}
    </Base.Item>
  );
}

export const MenuSeparator = () => <Base.Separator className={styles.separator} />;

/** A menu behind a small ellipsis. */
export const MoreMenu = ({ label, className, children, ...button }: ComponentProps<'button'> & { label: string }) => (
  <Menu
    trigger={
      <Button
        variant="ghost"
        size="small"
        icon={Ellipsis}
        aria-label={label}
        className={cx(styles.more, className)}
        {...button}
      />
    }
  >
    {children}
  </Menu>
);
