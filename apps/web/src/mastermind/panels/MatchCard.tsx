import {
  describePromise,
  type Picture,
  ruleFacts,
  rulesTitle,
  titleOf,
} from "@pegbox/play/mastermind";
import type { ReactNode } from "react";
import { Card, Facts, Note } from "../../ui/Card.tsx";
import styles from "./panels.module.css";

/** The rules in force, who plays which role, and the score. */
export function MatchCard({ picture: { scene, round } }: { picture: Picture }): ReactNode {
  const { rules, scores } = scene.view;
  const promise = describePromise(scene, round);
  return (
    <Card title={`${rulesTitle(rules)} rules`}>
      <Facts facts={ruleFacts(rules)} />
      <table className={styles.players}>
        <caption className={rules.games > 1 ? undefined : "visually-hidden"}>
          Game {round.index + 1} of {rules.games}
        </caption>
        <tbody>
          {scene.players.map(({ name, bot }, seat) => {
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
      {scene.help.length > 0 && <Note>This game is marked as played with help.</Note>}
    </Card>
  );
}
