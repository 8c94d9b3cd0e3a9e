import { createSignal, type Observable } from "@pegbox/play";
import type { DOMElement } from "ink";

/** Painted lines that go over an empty box of Ink's frame. */
interface Overlay {
  readonly box: DOMElement | null;
  readonly lines: readonly string[];
}

const shown = createSignal<readonly Overlay[]>([]);

export const overlays: Observable<readonly Overlay[]> = shown;

/** Returns the way to take it off. */
export function addOverlay(overlay: Overlay): () => void {
  shown.set([...shown.snapshot(), overlay]);
  return () => shown.set(shown.snapshot().filter((other) => other !== overlay));
}

/** A box's top left cell on the screen, or null if it is hidden. */
export function cornerOf(box: DOMElement | null): { x: number; y: number } | null {
  const corner = { x: 0, y: 0 };
  for (let node = box ?? undefined; node !== undefined; node = node.parentNode) {
    if (node.style.display === "none") return null;
    corner.x += node.yogaNode?.getComputedLeft() ?? 0;
    corner.y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return box && corner;
}

/** A frame's lines, each followed by its overlays and the moves of the cursor to them. */
export function withOverlays(frame: readonly string[]): string[] {
  const rows = [...frame];
  const placed = shown.snapshot().flatMap(({ box, lines }) => {
    const corner = cornerOf(box);
    return corner === null ? [] : { corner, lines };
  });
  // From left to right, so that a row reads the same whichever was drawn last, and is not sent again.
  for (const { corner, lines } of placed.sort((a, b) => a.corner.x - b.corner.x)) {
    for (const [at, line] of lines.entries()) {
      rows[corner.y + at] = `${rows[corner.y + at] ?? ""}\x1b[${corner.x + 1}G${line}`;
    }
  }
  return rows;
}
