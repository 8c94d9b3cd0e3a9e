import type { Lesson } from "@pegbox/play";
import type { TileExample } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { HelpDialog } from "../../frame/HelpDialog.tsx";
import type { HelpProps } from "./LocalTileGame.tsx";
import styles from "./panels/panels.module.css";
import { TileRow } from "./Tile.tsx";

interface TileHelpProps extends HelpProps {
  readonly lessons: readonly Lesson<TileExample>[];
  /** How the game is worked by mouse and touch. */
  readonly tapping: string;
}

/** Lessons whose examples are rows of tiles. */
export function TileHelp({ lessons, keys, tapping, children, onClose }: TileHelpProps): ReactNode {
  const first = lessons.find(({ example }) => example !== undefined)?.example;
  return (
    <HelpDialog
      lessons={lessons}
      keys={keys}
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
          {example === first && children}
        </>
      )}
    >
      {tapping}
    </HelpDialog>
  );
}
