import { t } from "@pegbox/messages/web-tables";
import { type Departure, departuresOf } from "@pegbox/tables/client";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Fields.tsx";
import { goToTables } from "./navigation.ts";
import type { TableProps } from "./tableProps.ts";
import styles from "./tables.module.css";

/** Leaving the table and closing it, each behind a question. */
export function Departures({ connection, table }: TableProps): ReactNode {
  const [kind, setKind] = useState<Departure["kind"] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const departures = departuresOf(table);
  const asked = departures.find((departure) => departure.kind === kind);

  async function depart({ kind }: Departure): Promise<void> {
    const done = await connection[kind]();
    if (done.ok) goToTables();
    else setProblem(done.error.reason);
  }

  if (departures.length === 0) return null;
  return asked === undefined ? (
    <div className={styles.entry}>
      {departures.map(({ kind, label }) => (
        <Button key={kind} onClick={() => setKind(kind)}>
          {label}
        </Button>
      ))}
    </div>
  ) : (
    <fieldset className={styles.question}>
      <legend>{asked.question}</legend>
      <Button autoFocus onClick={() => setKind(null)}>
        {t.stay()}
      </Button>
      <Button onClick={() => void depart(asked)}>{asked.label}</Button>
      <Problem text={problem} />
    </fieldset>
  );
}
