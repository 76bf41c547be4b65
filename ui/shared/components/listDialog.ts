import { createContext, type ReactNode, use } from 'react';

export type ListDialog = (onClose: () => void) => ReactNode;

export const ListDialogContext = createContext<(dialog: ListDialog) => void>(() => undefined);

/** Opens a dialog that outlives the menu and the line that asked for it. */
export const useListDialog = () => use(ListDialogContext);
