import { scoreRow } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-box";
import { PAIRINGS } from "@pegbox/play/games/mastermind";

import type { ContestBox } from "../../frame/box.ts";
import styles from "./MastermindBox.module.css";
import { KeyPegs, Pegs } from "./Peg.tsx";

const GAME = ["WPCM", "RBGC", "GRBY", "RGYB"].map((guess) => scoreRow("RGYB", guess));

export const box: ContestBox = {
  blurb: t.blurb(),
  links: [
    { href: "/mastermind/puzzles", label: t.puzzles() },
    { href: "/mastermind/puzzle?daily", label: t.dailyPuzzle() },
    ...PAIRINGS.slice(1).map(({ name, label }) => ({ href: `/mastermind?new=${name}`, label })),
    { href: "/mastermind/solver", label: t.solver() },
  ],
  art: (
    <div className={styles.art}>
      {GAME.map(({ guess, feedback }) => (
        <div key={guess}>
          <Pegs code={guess} />
          <KeyPegs holes={guess.length} feedback={feedback} />
        </div>
      ))}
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
