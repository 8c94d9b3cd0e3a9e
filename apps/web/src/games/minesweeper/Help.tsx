import { HOW_TO_PLAY, MINESWEEPER_KEYS } from "@pegbox/play/games/minesweeper";
import type { ReactNode } from "react";
import { HelpDialog } from "../../frame/HelpDialog.tsx";
import { Example } from "./Patch.tsx";

const KEYS = [
  ...MINESWEEPER_KEYS,
  { keys: "X", does: "Flag mode, in which a tap or a click flags" },
  { keys: "+ −", does: "Zoom" },
];

export function Help({ onClose }: { onClose(): void }): ReactNode {
  return (
    <HelpDialog
      lessons={HOW_TO_PLAY}
      keys={KEYS}
      drawExample={(example) => <Example example={example} />}
      onClose={onClose}
    >
      Click a cell to reveal it, and right-click to flag it. To chord, click a number, or press both
      buttons or the middle one. By touch, tap to reveal and hold to flag, or turn on flag mode so
      that a tap flags. Scroll or swipe a large board, and pinch or Ctrl-scroll to zoom. The face
      starts a new board, and asks first if that would give up a game.
    </HelpDialog>
  );
}
