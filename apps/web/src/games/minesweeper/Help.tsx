import { t } from "@pegbox/messages/minesweeper-help";
import { HOW_TO_PLAY, MINESWEEPER_KEYS } from "@pegbox/play/games/minesweeper";
import type { ReactNode } from "react";
import { HelpDialog } from "../../frame/HelpDialog.tsx";
import { Example } from "./Patch.tsx";

const KEYS = [
  ...MINESWEEPER_KEYS,
  { keys: "X", does: t.flagMode() },
  { keys: "+ −", does: t.zoom() },
];

export function Help({ onClose }: { onClose(): void }): ReactNode {
  return (
    <HelpDialog
      lessons={HOW_TO_PLAY}
      keys={KEYS}
      drawExample={(example) => <Example example={example} />}
      onClose={onClose}
    >
      {t.pointer()}
    </HelpDialog>
  );
}
