import type { Bot } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-web";
import {
  describePromise,
  ruleFacts,
  rulesHeading,
  seatName,
  setterTitle,
  strategyTitle,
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
    <Card title={say(rulesHeading(rules))}>
      <Facts facts={ruleFacts(rules)} />
      <table className={styles.players}>
        <caption className={rules.games > 1 ? undefined : "visually-hidden"}>
          {t.gameOfMatch({ game: round.index + 1, games: rules.games })}
        </caption>
        <tbody>
          {snapshot.players.map(({ bot }, seat) => {
            const role = seat === round.setter ? "setter" : "breaker";
            return (
              <tr key={role}>
                <th scope="row">{say(seatName(snapshot, seat))}</th>
                <td>{describeRole(role, bot)}</td>
                {rules.games > 1 && <td className={styles.score}>{scores[seat]}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {promise !== null && <Note>{promise}</Note>}
      {snapshot.help.length > 0 && <Note>{t.playedWithHelp()}</Note>}
    </Card>
  );
}

function describeRole(role: "setter" | "breaker", bot: Bot | undefined): string {
  if (bot === undefined) return t.role({ role });
  const style = role === "setter" ? setterTitle(bot.setter) : strategyTitle(bot.breaker);
  return t.botRole({ role, style });
}
