import { translator } from '@/shared/words';

export const t = translator({
  preferences: ['偏好设置', 'Preferences'],
  theme: ['外观', 'Appearance'],
  language: ['界面语言', 'Language'],
  system: ['跟随系统', 'System'],
  light: ['浅色', 'Light'],
  dark: ['深色', 'Dark'],
});
