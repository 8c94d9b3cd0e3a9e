import { createInterface } from "node:readline/promises";
import { unwrap } from "@pegbox/core";
import { t } from "@pegbox/messages/terminal-tables";
import type { Store } from "@pegbox/play";
import {
  describeTable,
  formatLink,
  hostTable,
  openTables,
  parseLink,
  parseServer,
  type SeatCredential,
  secureAddressOf,
  type TableAddress,
} from "@pegbox/tables/client";
import { interrupt } from "../../frame/exit.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { answer, listRows, print } from "../../frame/output.ts";
import type { Activity, App } from "../../frame/plugins.ts";
import { answersByEar } from "../../frame/screenReader.ts";
import { findPlace, usualName } from "./place.ts";
import { playTableInLines } from "./plain.ts";
import { loadTableGame, titleOfTable } from "./tableGame.ts";

interface TableFlags extends GlobalFlags {
  readonly name?: string;
  readonly server?: string;
  readonly seats?: number;
  readonly clock?: number;
  readonly watch?: boolean;
}

export async function host(
  { store, games }: App,
  game: string,
  flags: TableFlags,
): Promise<Activity> {
  const given = unwrap(parseServer(flags.server ?? "127.0.0.1:3000"));
  const rules = (await loadTableGame(games, game)).rulesOf(flags);
  const name = await nameFor(store, flags);
  const server = unwrap(await secureAddressOf(given));
  const order = { game, name, rules, seats: flags.seats, turnSeconds: flags.clock };
  const credential = unwrap(await hostTable(store, server, order));
  if (!flags.json) print(formatLink(credential));
  return activityTo(credential);
}

export async function join({ store }: App, link: string, flags: TableFlags): Promise<Activity> {
  const address = unwrap(parseLink(link));
  if (flags.watch) return activityTo(address);
  return activityTo(
    unwrap(await findPlace(store, address, flags.name, () => nameFor(store, flags))),
  );
}

function activityTo(place: TableAddress | SeatCredential): Activity {
  return {
    inLines: (app, io) => playTableInLines(app, io, place),
    async onScreen(app) {
      const page = await (await import("./screen/TablePage.tsx")).tablePage(app, place);
      // Asking for a name leaves the input paused.
      process.stdin.resume();
      return page;
    },
  };
}

/** Piped input is all moves, so only a person at a terminal is asked. */
async function nameFor(store: Store, flags: TableFlags): Promise<string> {
  if (flags.name !== undefined) return flags.name;
  const usual = await usualName(store);
  if (!process.stdin.isTTY || flags.json) return usual;
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  lines.on("SIGINT", () => interrupt("SIGINT"));
  const typed = await lines.question(`${t.askName({ usual })} `).catch(() => "");
  lines.close();
  return typed.trim() || usual;
}

export async function listTables({ store }: App, flags: GlobalFlags): Promise<void> {
  const tables = (await openTables(store)).map(({ credential, table }) => ({
    link: formatLink(credential),
    seat: credential.seat,
    game: table?.game ?? null,
    state: table === null ? t.outOfReach() : describeTable(table),
  }));
  const byEar = await answersByEar(flags);
  answer(flags, { tables }, () =>
    tables.length === 0
      ? [t.noTables()]
      : listRows(
          tables.map(({ link, game, state }) => [titleOfTable({ game: game ?? "" }), state, link]),
          byEar,
        ),
  );
}
