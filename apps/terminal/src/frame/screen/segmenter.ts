/** Latin letters, punctuation, arrows, boxes and shapes, none of which joins its neighbour. */
const ALL_APART = /^[\p{ASCII}\u0080-\u02ff\u2010-\u2027\u2030-\u205f\u2190-\u2bff]*$/u;

interface Segment {
  readonly segment: string;
  readonly index: number;
}

interface Segments extends Iterable<Segment> {
  containing(index: number): Segment | undefined;
}

let thorough: Intl.Segmenter | undefined;

/**
 * The build puts this in place of Intl.Segmenter. Ink splits every line of every frame into
 * graphemes, which is slow, and nearly always finds one to each character.
 */
export class Segmenter {
  segment(text: string): Segments {
    if (ALL_APART.test(text) && !text.includes("\r\n")) {
      const segments = text.split("").map((segment, index) => ({ segment, index }));
      return Object.assign(segments, { containing: (index: number) => segments[index] });
    }
    thorough ??= new globalThis.Intl.Segmenter();
    return thorough.segment(text);
  }
}
