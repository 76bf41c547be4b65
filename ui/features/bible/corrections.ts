import type { CorrectionKind } from '@/bindings';
import type { Words } from '@/shared/words';

export const CORRECTION_KINDS: CorrectionKind[] = ['剧情逻辑', '人物一致性', '设定冲突', '文笔'];

export const correctionWords = {
  剧情逻辑: ['剧情逻辑', 'Plot'],
  人物一致性: ['人物一致性', 'Character'],
  设定冲突: ['设定冲突', 'Setting'],
  文笔: ['文笔', 'Prose'],
} satisfies Words;
