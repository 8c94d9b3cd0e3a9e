import { t } from "@pegbox/messages/okey-lessons";
import type { KeyHelp } from "@pegbox/play";
import { HOW_TO_PLAY, OKEY_KEYS } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { HelpDialog } from "../../frame/HelpDialog.tsx";
import styles from "./panels/panels.module.css";
import { TileRow } from "./Tile.tsx";

interface OkeyHelpProps {
  /** The page's own, which follow the game's. */
  readonly keys: readonly KeyHelp[];
  /** Stands after the first lesson. */
  readonly children?: ReactNode;
  onClose(): void;
}

export function OkeyHelp({ keys, children, onClose }: OkeyHelpProps): ReactNode {
  return (
    <HelpDialog
      lessons={HOW_TO_PLAY}
      keys={[...OKEY_KEYS, ...keys]}
      onClose={onClose}
      drawExample={(example) => (
        <>
          <ul className={styles.examples}>
            {example.map(({ tiles, okey, says }) => (
              <li key={says}>
                <TileRow tiles={tiles} okey={okey} />
                {says}
              </li>
            ))}
          </ul>
          {example === HOW_TO_PLAY[0]?.example && children}
        </>
      )}
    >
      {t.tapping()}
    </HelpDialog>
  );
}
