import { LEVEL_NAMES } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-box";
import { t as options } from "@pegbox/messages/minesweeper-options";

import type { ContestBox } from "../../frame/box.ts";
import styles from "./Patch.module.css";
import { Patch } from "./Patch.tsx";

const GAME = ["0001F...", "00012...", "11001F3.", "F21012..", "..1001.."];

export const box: ContestBox = {
  blurb: t.blurb(),
  links: [
    ...LEVEL_NAMES.map((name) => ({
      href: `/minesweeper?new=${name}`,
      label: options.levelTitle({ name }),
    })),
    { href: "/minesweeper/drills", label: t.drills() },
    { href: "/minesweeper/analyse", label: t.analyse() },
  ],
  art: (
    <div className={styles.lid}>
      <Patch rows={GAME} />
    </div>
  ),
  daily: {
    title: t.daily(),
    blurb: t.dailyBlurb(),
    play: t.playDaily(),
    goOn: t.goOnWithDaily(),
    see: t.seeDaily(),
  },
};
