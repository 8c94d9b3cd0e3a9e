import { LEVEL_NAMES } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-box";
import { LEVEL_TITLES } from "@pegbox/play/games/minesweeper";
import type { ReactNode } from "react";
import { GameBox } from "../../frame/GameBox.tsx";
import styles from "./Patch.module.css";
import { Patch } from "./Patch.tsx";

const GAME = ["0001F...", "00012...", "11001F3.", "F21012..", "..1001.."];

export function MinesweeperBox(): ReactNode {
  return (
    <GameBox
      title="Minesweeper"
      href="/minesweeper"
      blurb={t.blurb()}
      links={LEVEL_NAMES.map((name) => ({
        href: `/minesweeper?new=${name}`,
        label: LEVEL_TITLES[name],
      }))}
    >
      <div className={styles.lid}>
        <Patch rows={GAME} />
      </div>
    </GameBox>
  );
}
