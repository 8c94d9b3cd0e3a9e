import type { Board } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web-solver";
import {
  describeEquilibrium,
  type Equilibrium,
  formatChance,
} from "@pegbox/play/games/mastermind/equilibrium";
import { type ReactNode, useState } from "react";
import { Note } from "../../../ui/Card.tsx";
import { Choices } from "../../../ui/Fields.tsx";
import styles from "./solver.module.css";
import { TreeWalk } from "./TreeWalk.tsx";

interface ReportProps {
  readonly board: Board;
  readonly equilibrium: Equilibrium;
}

/** The value, the setter's patterns, and the breaker's trees to walk. */
export function EquilibriumReport({ board, equilibrium }: ReportProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const words = describeEquilibrium(equilibrium);
  const [headings = [], ...patterns] = words.patterns;
  const walked = equilibrium.breaker[chosen];
  return (
    <>
      <p role="status">
        <b>{words.value}</b>
      </p>
      <Note>{words.setter}</Note>
      <table className={`${styles.totals} ${styles.patterns}`}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {patterns.map(([pattern, codes, chance, guesses]) => (
            <tr key={pattern}>
              <th scope="row">{pattern}</th>
              <td>{codes}</td>
              <td>{chance}</td>
              <td>{guesses}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Note>{words.breaker}</Note>
      <Choices<number>
        label={t.breakerTrees()}
        options={equilibrium.breaker.map(({ chance }, index) => ({
          value: index,
          label: t.treeChance({ number: index + 1, chance: formatChance(chance) }),
        }))}
        value={chosen}
        onChange={setChosen}
      />
      {walked !== undefined && <TreeWalk key={chosen} board={board} tree={walked.tree} />}
    </>
  );
}
