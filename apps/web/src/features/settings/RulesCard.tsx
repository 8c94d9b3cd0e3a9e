import { unwrap } from "@pegbox/core";
import { makeRules } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/web-settings";
import { type Store, titleOf } from "@pegbox/play";
import { lastChoice as lastMastermind, matchFacts } from "@pegbox/play/games/mastermind";
import {
  ruleFacts as boardFacts,
  lastChoice as lastMinesweeper,
} from "@pegbox/play/games/minesweeper";
import { lastChoice as lastOkey, ruleFacts as tableFacts } from "@pegbox/play/games/okey";
import { Fragment, type ReactNode } from "react";
import { useLoaded } from "../../frame/useLoaded.ts";
import { Card, Facts, Note } from "../../ui/Card.tsx";

async function recallRules(store: Store): Promise<Record<string, readonly string[]>> {
  const table = await lastOkey.recall(store);
  return {
    mastermind: matchFacts((await lastMastermind.recall(store)).rules),
    minesweeper: boardFacts(await lastMinesweeper.recall(store)),
    okey: tableFacts(unwrap(makeRules({ ...table, players: table.seats.length }))),
  };
}

export function RulesCard(): ReactNode {
  const rules = useLoaded(recallRules);
  return (
    <Card title={t.rules()}>
      <Note>{t.rulesNote()}</Note>
      {Object.entries(rules?.ok ? rules.value : {}).map(([game, facts]) => (
        <Fragment key={game}>
          <a href={`/${game}`}>{titleOf(game)}</a>
          <Facts facts={facts} />
        </Fragment>
      ))}
    </Card>
  );
}
