import {
  describePromise,
  ruleFacts,
  rulesTitle,
  titleOf,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Card, Facts, Note } from "../../../ui/Card.tsx";
import styles from "./panels.module.css";

/** The rules in force, who plays which role, and the score. */
export function MatchCard({ viewModel: { snapshot, round } }: { viewModel: ViewModel }): ReactNode {
  const { rules, scores } = snapshot.view;
  const promise = describePromise(snapshot, round);
  return (
    <Card title={`${rulesTitle(rules)} rules`}>
      <Facts facts={ruleFacts(rules)} />
      <table className={styles.players}>
        <caption className={rules.games > 1 ? undefined : "visually-hidden"}>
          Game {round.index + 1} of {rules.games}
        </caption>
        <tbody>
          {snapshot.players.map(({ name, bot }, seat) => {
            const role = seat === round.setter ? "setter" : "breaker";
            return (
              <tr key={role}>
                <th scope="row">{name}</th>
                <td>{bot === undefined ? titleOf(role) : `${titleOf(bot[role])} ${role}`}</td>
                {rules.games > 1 && <td className={styles.score}>{scores[seat]}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {promise !== null && <Note>{promise}</Note>}
      {snapshot.help.length > 0 && <Note>This game is marked as played with help.</Note>}
    </Card>
  );
}
