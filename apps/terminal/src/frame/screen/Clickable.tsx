import { Box, type BoxProps, type DOMElement } from "ink";
import { type ReactElement, type ReactNode, useRef } from "react";
import type { Click } from "./input.ts";
import { cornerOf } from "./overlays.ts";
import { useHandler, useShell } from "./shell.ts";

interface Props extends BoxProps {
  /** The click's cell is counted from this box's top left corner. */
  readonly onClick: (click: Click) => void;
  /** Both halves of a double click count, as on a board. */
  readonly repeats?: boolean;
  readonly children: ReactNode;
}

let lastClicked: DOMElement | null = null;

/** A box that takes the mouse clicks that fall on it. */
export function Clickable({ onClick, repeats, children, ...layout }: Props): ReactElement {
  const box = useRef<DOMElement>(null);
  useHandler(useShell().clickHandlers, (click) => {
    const corner = cornerOf(box.current);
    if (corner === null) return false;
    const [x, y] = [click.x - corner.x, click.y - corner.y];
    const { width = 0, height = 0 } = box.current?.yogaNode?.getComputedLayout() ?? {};
    const inside = x >= 0 && x < width && y >= 0 && y < height;
    if (inside && (!click.again || (repeats && lastClicked === box.current))) {
      lastClicked = box.current;
      onClick({ ...click, x, y });
    }
    return inside;
  });
  return (
    <Box ref={box} flexShrink={0} {...layout}>
      {children}
    </Box>
  );
}
