import { RefusalError, unwrap } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-tables";
import {
  describeTable,
  LONGEST_NAME,
  type OpenTable,
  openTables,
  parseLink,
  type SeatCredential,
  type TableAddress,
} from "@pegbox/tables/client";
import { type ReactElement, useState } from "react";
import type { App } from "../../../frame/plugins.ts";
import { Layout } from "../../../frame/screen/Layout.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { typeInto } from "../../../frame/screen/typing.ts";
import { findPlace, usualName } from "../place.ts";
import { titleOfTable } from "../tableGame.ts";
import { tablePage } from "./TablePage.tsx";

const MOST_LISTED = 10;
const LONGEST_LINK = 300;
const LABEL_WIDTH = 12;

interface Props {
  readonly app: App;
  readonly tables: readonly OpenTable[];
  readonly name: string;
  readonly problem: string | undefined;
}

export async function myTables(app: App, problem?: string): Promise<ReactElement> {
  const tables = (await openTables(app.store)).slice(0, MOST_LISTED);
  return <MyTables app={app} tables={tables} name={await usualName(app.store)} problem={problem} />;
}

/** The player's open tables, and two lines in which to join another. */
function MyTables({ app, tables, name, problem }: Props): ReactElement {
  const { go, menu } = useShell();
  const [at, setAt] = useState(0);
  const [typed, setTyped] = useState({ link: "", name });
  const field = (["link", "name"] as const)[at - tables.length];

  async function enter(): Promise<ReactElement> {
    try {
      const place: TableAddress | SeatCredential =
        tables[at]?.credential ??
        unwrap(
          await findPlace(
            app.store,
            unwrap(parseLink(typed.link)),
            undefined,
            async () => typed.name,
          ),
        );
      return await tablePage(app, place);
    } catch (error) {
      if (error instanceof RefusalError) return myTables(app, error.message);
      throw error;
    }
  }

  function onKey(key: string): boolean {
    const step = key === "ArrowDown" || key === "Tab" ? 1 : key === "ArrowUp" ? -1 : 0;
    setAt((at + step + tables.length + 2) % (tables.length + 2));
    const text =
      field && typeInto(typed[field], key, field === "name" ? LONGEST_NAME : LONGEST_LINK);
    if (field && typeof text === "string") setTyped({ ...typed, [field]: text });
    return true;
  }

  const row = (index: number, text: string): string =>
    `${index === at ? tone.accent("▸") : " "} ${text}`;
  const entry = (which: "link" | "name", label: string): string =>
    row(
      tables.length + (which === "link" ? 0 : 1),
      `${label.padEnd(LABEL_WIDTH)} ${tone.strong(typed[which])}${field === which ? "▏" : ""}`,
    );
  const lines = [
    tone.accent(t.myTables()),
    ...(tables.length === 0 ? [tone.quiet(`  ${t.noTables()}`)] : []),
    ...tables.map(({ table }, index) =>
      row(
        index,
        `${tone.strong(table === null ? t.table() : titleOfTable(table))}  ${table === null ? t.outOfReach() : describeTable(table)}`,
      ),
    ),
    "",
    tone.accent(t.joinTable()),
    entry("link", t.linkField()),
    entry("name", t.nameField()),
    "",
    tone.accent(t.hostTable()),
    "  pegbox host GAME --server URL",
  ];

  return (
    <Layout
      title={t.playOnline()}
      notes={problem === undefined ? [] : [tone.bad(problem)]}
      offers={[
        { key: "Enter", label: field ? t.join() : t.sitDown(), run: () => go(enter()) },
        { key: "↑↓", label: t.move() },
        { key: "Escape", label: common.menu(), run: () => go(menu()) },
      ]}
      onKey={onKey}
    >
      {({ columns }) => <Lines lines={lines.flatMap((line) => wrap(line, columns))} />}
    </Layout>
  );
}
