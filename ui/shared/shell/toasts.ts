import { Toast } from '@base-ui/react';
import type { Fault } from '@/bindings';
import { asFault } from './fault';

interface ToastAction {
  label: string;
  run: () => void;
}

export interface ToastContent {
  fault?: Fault;
  action?: ToastAction;
}

export const toastManager = Toast.createToastManager<ToastContent>();

/** A toast replaces the one before it. */
export function toast(title: string, action?: ToastAction) {
  toastManager.add({ id: 'news', title, data: { action }, timeout: action ? 8000 : 4000 });
}

export function toastFault(error: unknown) {
  toastManager.add({ id: 'fault', data: { fault: asFault(error) }, timeout: 12_000 });
}

/** When the book changes: what they say and offer was about the last one. */
export function closeToasts() {
  toastManager.close('news');
  toastManager.close('fault');
}

export const copyText = (text: string, news: string) =>
  void navigator.clipboard.writeText(text).then(() => toast(news), toastFault);
