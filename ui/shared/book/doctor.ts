import { createContext, use } from 'react';

export const DoctorContext = createContext<() => void>(() => undefined);

/** Opens the check of the book. */
export const useShowDoctor = () => use(DoctorContext);
