import { Box, type DOMElement } from "ink";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { addOverlay } from "./overlays.ts";
import { widthOf } from "./text.ts";

/**
 * Like `Lines`, for a large block of many colours, whose lines are no wider than its first. Ink
 * would take each character's styles apart and join them again, which was most of a key's cost.
 * So it only keeps the room, and the lines are written over that as they are.
 */
export function RawLines({ lines }: { readonly lines: readonly string[] }): ReactElement {
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => addOverlay({ box: box.current, lines }));
  return <Box ref={box} width={widthOf(lines[0] ?? "")} height={lines.length} flexShrink={0} />;
}
