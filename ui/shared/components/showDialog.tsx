import { type ComponentType, createElement, type ReactNode } from 'react';
import { perBook } from '../store';
import { DialogBoundary } from './Boundaries';

const [useShown, show] = perBook<ReactNode>(null);
let opened = 0;

/**
 * Opens a dialog that outlives whatever asked for it, in the place of the last one opened this way.
 * Its props stay as they are given, so a dialog that must follow its owner's state is rendered by the owner instead.
 */
export function showDialog<Props extends { onClose: () => void }>(
  dialog: ComponentType<Props>,
  props: NoInfer<Omit<Props, 'onClose'>>,
) {
  const own = ++opened;
  const onClose = () => {
    if (own === opened) show(null);
  };
  show(
    <DialogBoundary key={own} onClose={onClose}>
      {createElement(dialog, { ...props, onClose } as Props)}
    </DialogBoundary>,
  );
}

export const Dialogs = () => useShown();
