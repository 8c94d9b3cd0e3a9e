import { RefusalError, unwrap } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t as hosting } from "@pegbox/messages/terminal-hosting";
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
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import type { App } from "../../../frame/plugins.ts";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Layout } from "../../../frame/screen/Layout.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { typeInto } from "../../../frame/screen/typing.ts";
import { hostForm } from "../hosting/HostForm.tsx";
import { ownServerAddress } from "../hosting/ownServer.ts";
import { withOwnServer } from "../hosting/ServerOffer.tsx";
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
  /** Where the server that the menu runs was last. */
  readonly ownServer: string | null;
  readonly problem: string | undefined;
}

export async function myTables(app: App, problem?: string): Promise<ReactElement> {
  const tables = (await openTables(app.store)).slice(0, MOST_LISTED);
  const [name, ownServer] = await Promise.all([usualName(app.store), ownServerAddress(app.store)]);
  return <MyTables {...{ app, tables, name, ownServer, problem }} />;
}

/** The player's open tables, two lines in which to join another, and the way to host one. */
function MyTables({ app, tables, name, ownServer, problem }: Props): ReactElement {
  const { go, menu } = useShell();
  const [at, setAt] = useState(0);
  const [typed, setTyped] = useState({ link: "", name });
  const field = (["link", "name"] as const)[at - tables.length];
  const hostRow = tables.length + 2;
  const isStopped = ({ table, credential }: OpenTable): boolean =>
    table === null && credential.server === ownServer;
  const back = (why?: string): Promise<ReactElement> => myTables(app, why);

  function host(): Promise<ReactElement> {
    return withOwnServer({
      app,
      back,
      next: (server) => hostForm(app, { server, name: typed.name }, back),
    });
  }

  async function enter(): Promise<ReactElement> {
    if (at === hostRow) return host();
    const chosen = tables[at];
    if (chosen !== undefined && isStopped(chosen)) {
      return withOwnServer({
        app,
        back,
        next: (server) => tablePage(app, { ...chosen.credential, server }),
      });
    }
    try {
      const place: TableAddress | SeatCredential =
        chosen?.credential ??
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
    setAt((at + step + hostRow + 1) % (hostRow + 1));
    const text =
      field && typeInto(typed[field], key, field === "name" ? LONGEST_NAME : LONGEST_LINK);
    if (field && typeof text === "string") setTyped({ ...typed, [field]: text });
    return true;
  }

  function stateOf(open: OpenTable): string {
    if (open.table !== null) return describeTable(open.table);
    return isStopped(open) ? hosting.stopped() : t.outOfReach();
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
    ...tables.map((open, index) =>
      row(
        index,
        `${tone.strong(open.table === null ? t.table() : titleOfTable(open.table))}  ${stateOf(open)}`,
      ),
    ),
    "",
    tone.accent(t.joinTable()),
    entry("link", t.linkField()),
    entry("name", t.nameField()),
    "",
    tone.accent(t.hostTable()),
  ];

  return (
    <Layout
      title={t.playOnline()}
      notes={problem === undefined ? [] : [tone.bad(problem)]}
      offers={[
        {
          key: "Enter",
          label: at === hostRow ? t.hostTable() : field ? t.join() : t.sitDown(),
          run: () => go(enter()),
        },
        { key: "↑↓", label: t.move() },
        { key: "Escape", label: common.menu(), run: () => go(menu()) },
      ]}
      onKey={onKey}
    >
      {({ columns }) => (
        <Box flexDirection="column">
          <Lines lines={lines.flatMap((line) => wrap(line, columns))} />
          <Clickable onClick={() => go(host())}>
            <Lines lines={[row(hostRow, hosting.hostHere())]} />
          </Clickable>
        </Box>
      )}
    </Layout>
  );
}
