import { scoreRow } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-box";
import { PAIRINGS } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { GameBox } from "../../frame/GameBox.tsx";
import styles from "./MastermindBox.module.css";
import { KeyPegs, Pegs } from "./Peg.tsx";

const GAME = ["WPCM", "RBGC", "GRBY", "RGYB"].map((guess) => scoreRow("RGYB", guess));

export function MastermindBox(): ReactNode {
  return (
    <GameBox
      title="Mastermind"
      href="/mastermind"
      blurb={t.blurb()}
      links={[
        ...PAIRINGS.slice(1).map(({ name, label }) => ({ href: `/mastermind?new=${name}`, label })),
        { href: "/mastermind/solver", label: t.solver() },
      ]}
    >
      <div className={styles.art}>
        {GAME.map(({ guess, feedback }) => (
          <div key={guess}>
            <Pegs code={guess} />
            <KeyPegs holes={guess.length} feedback={feedback} />
          </div>
        ))}
      </div>
    </GameBox>
  );
}
