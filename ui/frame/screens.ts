import { Activity, Bot, Brain, Feather, ListTree, type LucideIcon, Scale, Spline, UsersRound } from 'lucide-react';
import type { ComponentType } from 'react';
import { DebtsScreen } from '../debts/DebtsScreen';
import { MemoryScreen } from '../memory/MemoryScreen';
import { ModelsScreen } from '../models/ModelsScreen';
import { OutlineScreen } from '../outline/OutlineScreen';
import { PullScreen } from '../pull/PullScreen';
import { SettingsScreen } from '../settings/SettingsScreen';
import { ThreadsScreen } from '../threads/ThreadsScreen';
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
  { id: 'outline', label: ['大纲', 'Outline'], icon: ListTree, Screen: OutlineScreen },
  { id: 'settings', label: ['设定', 'Bible'], icon: UsersRound, Screen: SettingsScreen },
  { id: 'memory', label: ['记忆', 'Memory'], icon: Brain, Screen: MemoryScreen },
  { id: 'threads', label: ['伏笔', 'Threads'], icon: Spline, Screen: ThreadsScreen },
  { id: 'pull', label: ['追读', 'Pull'], icon: Activity, Screen: PullScreen },
  { id: 'debts', label: ['欠账', 'Debts'], icon: Scale, Screen: DebtsScreen },
  { id: 'models', label: ['模型', 'Models'], icon: Bot, Screen: ModelsScreen },
];
