import type { Word } from "@pegbox/messages";
import { t } from "@pegbox/messages/web-settings";
import type { Store } from "@pegbox/play";
import { FAMILIES, gameTitle } from "@pegbox/play/catalogue";
import { Fragment, type ReactNode, useCallback } from "react";
import { useLoaded } from "../../frame/useLoaded.ts";
import type { WebGames } from "../../frame/webGame.ts";
import { Card, Facts, Note } from "../../ui/Card.tsx";
import { SiteLink } from "../../ui/SiteLink.tsx";

function recallRules(games: WebGames, store: Store): Promise<(readonly Word[])[]> {
  return Promise.all(FAMILIES.map((family) => games[family].preferredRules(store)));
}

export function RulesCard({ games }: { games: WebGames }): ReactNode {
  const rules = useLoaded(useCallback((store: Store) => recallRules(games, store), [games]));
  return (
    <Card title={t.rules()}>
      <Note>{t.rulesNote()}</Note>
      {rules?.ok &&
        FAMILIES.map((game, at) => (
          <Fragment key={game}>
            <SiteLink href={`/${game}`}>{gameTitle(game)}</SiteLink>
            <Facts facts={rules.value[at] ?? []} />
          </Fragment>
        ))}
    </Card>
  );
}
