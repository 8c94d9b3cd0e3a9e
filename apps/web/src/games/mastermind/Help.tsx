import { t } from "@pegbox/messages/mastermind-web-help";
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
      {t.pointer()}
    </HelpDialog>
  );
}
