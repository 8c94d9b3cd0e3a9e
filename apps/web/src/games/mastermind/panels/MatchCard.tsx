import type { Bot } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t as words } from "@pegbox/messages/mastermind-screen";
import { t } from "@pegbox/messages/mastermind-web";
import {
  describePromise,
  GUESS_CHECKS,
  type GuessCheck,
  ruleFacts,
  rulesHeading,
  seatName,
  setterTitle,
  strategyTitle,
} from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Card, Facts, Note } from "../../../ui/Card.tsx";
import type { BoardProps } from "../board/props.ts";
import styles from "./panels.module.css";

/** The rules in force, who plays which role, and the score. */
export function MatchCard({ screen, viewModel }: BoardProps): ReactNode {
  const { snapshot, round, check } = viewModel;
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
      {check !== null && snapshot.here.includes(round.breaker) && (
        <label className={styles.check}>
          {words.checkTitle()}
          <select
            value={check}
            onChange={({ target }) => screen.setCheck(target.value as GuessCheck)}
          >
            {GUESS_CHECKS.map((value) => (
              <option key={value} value={value}>
                {words.checkName({ check: value })}
              </option>
            ))}
          </select>
        </label>
      )}
      {promise !== null && round.fingerprint === null && <Note>{promise}</Note>}
      {promise !== null && round.fingerprint !== null && (
        <details className={styles.fingerprint}>
          <summary>{words.fingerprint()}</summary>
          <Note>{promise}</Note>
          <Note>{words.aboutFingerprint()}</Note>
        </details>
      )}
      {snapshot.help.length > 0 && <Note>{t.playedWithHelp()}</Note>}
    </Card>
  );
}

function describeRole(role: "setter" | "breaker", bot: Bot | undefined): string {
  if (bot === undefined) return t.role({ role });
  const style = role === "setter" ? setterTitle(bot.setter) : strategyTitle(bot.breaker);
  return t.botRole({ role, style });
}
