import { ok, RefusalError, unwrap } from "@pegbox/core";
import { t } from "@pegbox/messages/terminal-hosting";
import { FAMILIES } from "@pegbox/play/catalogue";
import { choiceField, type Field, mapField } from "@pegbox/play/frame/options";
import { hostTable } from "@pegbox/tables/client";
import type { ReactElement } from "react";
import type { App } from "../../../frame/plugins.ts";
import { Form } from "../../../frame/screen/Form.tsx";
import type { TableGame } from "../../../frame/tableGame.ts";
import { tablePage } from "../screen/TablePage.tsx";
import { loadTableGame, titleOfTable } from "../tableGame.ts";

interface Order {
  readonly game: string;
  /** What has been chosen for each game, so that a look at another loses nothing. */
  readonly rules: Readonly<Record<string, object>>;
}

/** The game and its rules, and then the new table's lobby. */
export async function hostForm(
  app: App,
  { server, name }: { server: string; name: string },
  failed: (problem: string) => Promise<ReactElement>,
): Promise<ReactElement> {
  const games = new Map<string, TableGame>(
    await Promise.all(
      FAMILIES.map(async (game) => [game, await loadTableGame(app.games, game)] as const),
    ),
  );
  const rulesOf = ({ game, rules }: Order): object =>
    rules[game] ?? games.get(game)?.form?.initial ?? {};

  function fieldsOf(order: Order): Field<Order>[] {
    const which = choiceField(t.game(), FAMILIES, order.game, (game) => ({
      label: titleOfTable({ game }),
      value: { ...order, game },
    }));
    const fields = games.get(order.game)?.form?.fieldsOf(rulesOf(order)) ?? [];
    const chosen = (rules: object): Order => ({
      ...order,
      rules: { ...order.rules, [order.game]: rules },
    });
    return [which, ...fields.map((field) => mapField(field, chosen))];
  }

  async function start(order: Order): Promise<ReactElement> {
    try {
      const request = { game: order.game, name, rules: rulesOf(order) };
      return await tablePage(app, unwrap(await hostTable(app.store, server, request)));
    } catch (error) {
      if (error instanceof RefusalError) return failed(error.message);
      throw error;
    }
  }

  return (
    <Form<Order>
      title={t.title()}
      verb={t.make()}
      initial={{ game: FAMILIES[0] ?? "", rules: {} }}
      fieldsOf={fieldsOf}
      check={(order) => games.get(order.game)?.form?.check(rulesOf(order)) ?? ok(null)}
      start={start}
    />
  );
}
