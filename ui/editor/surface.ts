import type { Tone } from '../components';
import type { Draft } from './draft';

/** UTF-16 offsets into the editor's text. */
export interface TextSpan {
  from: number;
  to: number;
}

/** An underline, with a dot in the margin beside its paragraph. */
export interface Mark {
  span: TextSpan;
  tone: Tone;
  /** Leaves the text itself plain. */
  marginOnly?: boolean;
  /** Shown on hover. */
  label?: string;
  onClick?: () => void;
}

export interface TextSelection {
  span: TextSpan;
  text: string;
  /** Where it is in the window. */
  rect: { left: number; top: number; right: number; bottom: number };
}

export interface SurfaceOptions {
  /** Prose gets its first-line indent, and a document its Markdown headings. */
  kind: 'manuscript' | 'document';
  label: string;
  placeholder: string;
  onSelect: (selection: TextSelection | null) => void;
}

/** All that the app asks of a text box. It owns the text, and reports to its draft. */
export interface Surface {
  focus(): void;
  reveal(span: TextSpan): void;
  setMarks(marks: readonly Mark[]): void;
  destroy(): void;
}

export type MountSurface = (parent: HTMLElement, draft: Draft, options: SurfaceOptions) => Surface;
