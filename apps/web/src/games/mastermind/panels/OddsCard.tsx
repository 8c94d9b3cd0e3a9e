import { colourName, palette, type Rules } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-web";
import {
  type Outlook,
  percent,
  remainingMessage,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import type { CSSProperties, ReactNode } from "react";
import { Card, Note } from "../../../ui/Card.tsx";
import { Thinking } from "../../../ui/Thinking.tsx";
import { Peg, Pegs, places } from "../Peg.tsx";
import styles from "./panels.module.css";

export function OddsCard({
  viewModel: { outlook, snapshot },
}: {
  viewModel: ViewModel;
}): ReactNode {
  if (outlook === null) return null;
  return (
    <Card title={t.odds()}>
      <Thinking jobState={outlook} doing={t.counting()}>
        {(value) => (
          <>
            <p>{say(remainingMessage(value))}</p>
            <HeatMap rules={snapshot.view.rules} outlook={value} />
            {!value.exact && <Note>{t.estimates()}</Note>}
            {value.codes !== null && (
              <ul className={styles.codes} aria-label={t.stillPossible()}>
                {value.codes.map((code) => (
                  <li key={code}>
                    <Pegs code={code} />
                  </li>
                ))}
              </ul>
            )}
          </>
        )}
      </Thinking>
    </Card>
  );
}

function HeatMap({ rules, outlook }: { rules: Rules; outlook: Outlook }): ReactNode {
  return (
    <table className={styles.heat}>
      <caption>{t.chances()}</caption>
      <thead>
        <tr>
          <td />
          {places(rules.pegs).map((place) => (
            <th key={place} scope="col">
              {place + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...palette(rules)].map((colour, index) => (
          <tr key={colour}>
            <th scope="row">
              <Peg colour={colour} />
              <span className="visually-hidden">{colourName(colour)}</span>
            </th>
            {places(rules.pegs).map((place) => {
              const chance = outlook.heat[place]?.[index] ?? 0;
              return (
                <td key={place} style={{ "--heat": Math.sqrt(chance) } as CSSProperties}>
                  {percent(chance)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
