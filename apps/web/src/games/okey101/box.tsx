import { t as okey } from "@pegbox/messages/okey-box";
import { t } from "@pegbox/messages/okey101-box";
import type { Box } from "../../frame/box.ts";
import { TileRow } from "../okey/Tile.tsx";
import styles from "./Okey101Box.module.css";

export const box: Box = {
  blurb: t.blurb(),
  links: [
    { href: "/okey101?new=guide", label: okey.learn() },
    { href: "/okey101?new=two", label: okey.twoPlayers() },
  ],
  // The melds add up to the figure.
  art: (
    <div className={styles.art}>
      <TileRow tiles={["B9", "B10", "B11", "B12"]} />
      <TileRow tiles={["R3", "R4", "R5"]} />
      <TileRow tiles={["R7", "Y7", "K7"]} />
      <strong>101</strong>
      <TileRow tiles={["K5", "Y2", "K7", "K8"]} okey="Y2" />
    </div>
  ),
};
