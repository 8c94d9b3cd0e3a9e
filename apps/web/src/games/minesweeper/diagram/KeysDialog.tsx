import { t } from "@pegbox/messages/minesweeper-help";
import type { KeyHelp } from "@pegbox/play";
import type { ReactNode } from "react";
import { HelpDialog } from "../../../frame/HelpDialog.tsx";

interface KeysDialogProps {
  readonly keys: readonly KeyHelp[];
  readonly pointer: string;
  onClose(): void;
}

export function KeysDialog({ keys, pointer, onClose }: KeysDialogProps): ReactNode {
  return (
    <HelpDialog
      lessons={[]}
      keys={[...keys, { keys: "+ −", does: t.zoom() }]}
      drawExample={() => null}
      onClose={onClose}
    >
      {pointer}
    </HelpDialog>
  );
}
