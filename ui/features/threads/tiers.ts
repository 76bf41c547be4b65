import type { Tier } from '@/bindings';
import type { Words } from '@/shared/words';

export const TIERS: Tier[] = ['主线', '支线', '氛围'];

export const tierWords = {
  主线: ['主线', 'Main'],
  支线: ['支线', 'Side'],
  氛围: ['氛围', 'Mood'],
} satisfies Words;
