import { t } from "@pegbox/messages/web-settings";
import type { Store } from "@pegbox/play";
import { FAMILIES, type Family, gameTitle } from "@pegbox/play/catalogue";
import { type ReactNode, useCallback, useState } from "react";
import { useLoaded } from "../../frame/useLoaded.ts";
import type { WebGames } from "../../frame/webGame.ts";
import { Button } from "../../ui/Button.tsx";
import { Card, Facts, Note } from "../../ui/Card.tsx";
import { FieldRow } from "../../ui/Fields.tsx";
import { SiteLink } from "../../ui/SiteLink.tsx";

/** Wording a game's rules means loading it, so they wait to be asked for. */
export function RulesCard({ games }: { games: WebGames }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Card title={t.rules()}>
      <Note>{t.rulesNote()}</Note>
      <FieldRow>
        <Button aria-expanded={shown} onClick={() => setShown(!shown)}>
          {t.showRules({ shown })}
        </Button>
      </FieldRow>
      {shown && FAMILIES.map((family) => <Rules key={family} games={games} family={family} />)}
    </Card>
  );
}

function Rules({ games, family }: { games: WebGames; family: Family }): ReactNode {
  const game = games[family];
  const rules = useLoaded(useCallback((store: Store) => game.preferredRules(store), [game]));
  return (
    <>
      <SiteLink href={`/${family}`}>{gameTitle(family)}</SiteLink>
      {rules?.ok && <Facts facts={rules.value} />}
    </>
  );
}
