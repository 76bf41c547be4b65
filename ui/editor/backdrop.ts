import type { Span } from '@/bindings';
import { isUnder, type Mark, type Rect, SPOTLIGHT_MS } from './surface';

/** Gives an empty last line its height, and the end of the text a place to measure. */
const END = '\u200b';

/** A copy of a text box's text, set alike. It gives the box its height, shows its marks and knows where things are. */
export class Backdrop {
  readonly element = Object.assign(document.createElement('div'), { ariaHidden: 'true', lang: 'zh-CN' });
  private marks: readonly Mark[] = [];
  private lit: Span | null = null;
  private foreword: number | null = null;
  private afterword: number | null = null;

  constructor(private text: string) {
    this.draw();
  }

  /** Marks move with the text, and one that is typed into goes. */
  setText(text: string) {
    let same = 0;
    while (same < text.length && text[same] === this.text[same]) same++;
    const growth = text.length - this.text.length;
    this.marks = this.marks.flatMap((mark) => {
      const { from, to } = mark.span;
      if (to <= same) return [mark];
      return from + Math.min(growth, 0) >= same ? [{ ...mark, span: { from: from + growth, to: to + growth } }] : [];
    });
    if (this.foreword !== null && this.foreword > same) this.foreword = Math.max(same, this.foreword + growth);
    if (this.afterword !== null && this.afterword > same) this.afterword += growth;
    this.lit = null;
    this.text = text;
    this.draw();
  }

  setMarks(marks: readonly Mark[]) {
    this.marks = marks.filter(({ marginOnly }) => !marginOnly);
    this.draw();
  }

  setForeword(offset: number | null) {
    if (offset === this.foreword) return;
    this.foreword = offset;
    this.draw();
  }

  setAfterword(offset: number | null) {
    if (offset === this.afterword) return;
    this.afterword = offset;
    this.draw();
  }

  spotlight(span: Span) {
    this.lit = span;
    this.draw();
    setTimeout(() => {
      if (this.lit === span) this.lit = null;
      this.draw();
    }, SPOTLIGHT_MS);
  }

  markAt(offset: number) {
    return this.marks.find(({ span }) => span.from <= offset && offset < span.to);
  }

  rectOf({ from, to }: Span): Rect | null {
    const [start, end] = [this.boxOf(from), this.boxOf(Math.max(from, to - 1))];
    if (!start || !end) return null;
    const left = Math.min(start.left, end.left);
    return { left, right: from === to ? left : Math.max(start.right, end.right), top: start.top, bottom: end.bottom };
  }

  /** Characters lie in reading order, so the search halves the text. */
  characterAt(pointer: PointerEvent) {
    let [low, high] = [0, this.text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const box = this.boxOf(middle);
      const isPassed = box && (box.bottom <= pointer.y || (box.top <= pointer.y && box.right <= pointer.x));
      if (isPassed) low = middle + 1;
      else high = middle;
    }
    return isUnder(pointer, this.boxOf(low) ?? null) ? low : null;
  }

  centre(offset: number) {
    const top = (this.boxOf(offset)?.top ?? 0) - this.element.getBoundingClientRect().top;
    const pin = document.createElement('i');
    Object.assign(pin.style, { position: 'absolute', top: `${top}px` });
    this.element.append(pin);
    pin.scrollIntoView({ block: 'center' });
    pin.remove();
  }

  private boxOf(offset: number) {
    let rest = Math.min(offset, this.text.length);
    for (const { firstChild: text } of this.element.children) {
      if (!(text instanceof Text)) continue;
      if (rest < text.length) {
        const range = new Range();
        range.setStart(text, rest);
        range.setEnd(text, rest + 1);
        return [...range.getClientRects()].at(-1);
      }
      rest -= text.length;
    }
    return undefined;
  }

  private draw() {
    const { lit, foreword, afterword } = this;
    const text = this.text + END;
    const spans = [...this.marks.map(({ span }) => span), ...(lit ? [lit] : [])];
    const cuts = [...new Set([0, foreword ?? 0, afterword ?? 0, ...spans.flatMap(({ from, to }) => [from, to])])].sort(
      (a, b) => a - b,
    );
    const pieces = cuts.map((from, at) => {
      const piece = Object.assign(document.createElement('span'), { textContent: text.slice(from, cuts[at + 1]) });
      const mark = this.markAt(from);
      if (mark) piece.dataset.tone = mark.tone;
      piece.classList.toggle('cm-mark', mark !== undefined);
      piece.classList.toggle('cm-spotlight', lit !== null && lit.from <= from && from < lit.to);
      piece.toggleAttribute('data-afterword', from < (foreword ?? 0) || from >= (afterword ?? Infinity));
      return piece;
    });
    this.element.replaceChildren(...pieces);
  }
}
