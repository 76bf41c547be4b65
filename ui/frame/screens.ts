import { Feather, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Pair } from '../words';
import { WritingScreen } from '../writing/WritingScreen';

interface ScreenEntry {
  id: string;
  label: Pair;
  icon: LucideIcon;
  /** Rendered as a child of a flex row that fills the window. */
  Screen: ComponentType;
}

/** The rail, from the top. */
export const screens: ScreenEntry[] = [
  { id: 'writing', label: ['写作', 'Write'], icon: Feather, Screen: WritingScreen },
];
