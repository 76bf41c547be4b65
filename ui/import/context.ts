import { createContext, use } from 'react';

export const ImportContext = createContext<{ choose: () => void } | null>(null);

/** `choose` asks for files, and shows what importing them would do. */
export function useImport() {
  const importer = use(ImportContext);
  if (!importer) throw new Error('There is no importer outside the app');
  return importer;
}
