import { Activity, Bot, Brain, Feather, ListTree, type LucideIcon, Scale, Spline, UsersRound } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Pair } from '@/shared/words';
import { BibleScreen } from '@/screens/bible/BibleScreen';
import { DebtsScreen } from '@/screens/debts/DebtsScreen';
import { MemoryScreen } from '@/screens/memory/MemoryScreen';
import { ModelsScreen } from '@/screens/models/ModelsScreen';
import { OutlineScreen } from '@/screens/outline/OutlineScreen';
import { PullScreen } from '@/screens/pull/PullScreen';
import { ThreadsScreen } from '@/screens/threads/ThreadsScreen';
import { WritingScreen } from '@/screens/writing/WritingScreen';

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
  { id: 'outline', label: ['大纲', 'Outline'], icon: ListTree, Screen: OutlineScreen },
  { id: 'bible', label: ['设定', 'Bible'], icon: UsersRound, Screen: BibleScreen },
  { id: 'memory', label: ['记忆', 'Memory'], icon: Brain, Screen: MemoryScreen },
  { id: 'threads', label: ['伏笔', 'Threads'], icon: Spline, Screen: ThreadsScreen },
  { id: 'pull', label: ['追读', 'Pull'], icon: Activity, Screen: PullScreen },
  { id: 'debts', label: ['欠账', 'Debts'], icon: Scale, Screen: DebtsScreen },
  { id: 'models', label: ['模型', 'Models'], icon: Bot, Screen: ModelsScreen },
];
