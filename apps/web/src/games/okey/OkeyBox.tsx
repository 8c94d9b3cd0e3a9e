import type { ReactNode } from "react";
import { GameBox } from "../../frame/GameBox.tsx";
import styles from "./OkeyBox.module.css";
import { TileRow } from "./Tile.tsx";

export function OkeyBox(): ReactNode {
  return (
    <GameBox
      title="Okey"
      href="/okey"
      blurb="The tile game of Turkish coffee houses: draw and discard until your rack is all runs and sets."
      links={[
        { href: "/okey?new=guide", label: "Learn in one hand" },
        { href: "/okey?new=two", label: "Two players" },
      ]}
    >
      <div className={styles.art}>
        <div>
          <TileRow tiles={["R11", "R12", "R13", "R1"]} />
          <TileRow tiles={["Y7", "B7", "K7"]} />
        </div>
        <div>
          <TileRow tiles={["B3", "Y9", "B5"]} okey="Y9" />
          <TileRow tiles={["Y8", "F", "Y10", "Y11"]} />
        </div>
      </div>
    </GameBox>
  );
}
