import { t } from "@pegbox/messages/okey-box";

import type { Box } from "../../frame/box.ts";
import styles from "./OkeyBox.module.css";
import { TileRow } from "./Tile.tsx";

export const box: Box = {
  blurb: t.blurb(),
  links: [
    { href: "/okey?new=guide", label: t.learn() },
    { href: "/okey?new=two", label: t.twoPlayers() },
  ],
  art: (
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
  ),
};
