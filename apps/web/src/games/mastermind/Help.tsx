import { HOW_TO_PLAY, MASTERMIND_KEYS } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { HelpDialog } from "../../frame/HelpDialog.tsx";
import { Example } from "./Example.tsx";

export function Help({ onClose }: { onClose(): void }): ReactNode {
  return (
    <HelpDialog
      lessons={HOW_TO_PLAY}
      keys={MASTERMIND_KEYS}
      drawExample={(example) => <Example example={example} />}
      onClose={onClose}
    >
      Tap a colour, or drag it to a hole. Tap a placed peg to choose it and again to take it out, or
      drag it along the row. Hold keeps a peg for the next row. Tap an earlier row to copy it or,
      when you give the answers, to edit it.
    </HelpDialog>
  );
}
