import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-host";
import { FAMILIES, gameTitle, isFamily } from "@pegbox/play/catalogue";
import { hostTable } from "@pegbox/tables/client";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { WebGames } from "../../frame/webGame.ts";
import { Card, Note } from "../../ui/Card.tsx";
import { Choices } from "../../ui/Fields.tsx";
import { credentialStore } from "./credentialStore.ts";
import { NameForm } from "./NameForm.tsx";
import { goToTable } from "./navigation.ts";
import styles from "./tables.module.css";
import { useTableGame } from "./useTableGame.ts";

const CLOCKS = [0, 15, 30, 60].map((value) => ({
  value,
  label: t.clock({ seconds: value }),
}));

export function HostCard({ games }: { games: WebGames }): ReactNode {
  const [name, setName] = useState<string>(FAMILIES[0] ?? "");
  const [rulesByGame, setRulesByGame] = useState<Readonly<Record<string, unknown>>>({});
  const [seconds, setSeconds] = useState(0);
  const fields = useRef<HTMLDivElement>(null);
  const game = useTableGame(games, name);
  const rules = rulesByGame[name] ?? game?.rules;

  useEffect(() => {
    const asked = new URLSearchParams(location.search).get("game");
    if (isFamily(asked)) setName(asked);
  }, []);

  async function host(host: string): Promise<string | null> {
    const empty = emptyNumberIn(fields.current);
    if (empty !== undefined) {
      empty.focus();
      return t.emptyNumber({
        field: empty.labels?.[0]?.textContent ?? "",
        least: empty.min,
        most: empty.max,
      });
    }
    const turnSeconds = game?.turns && seconds > 0 ? seconds : undefined;
    const credential = await hostTable(credentialStore, location.origin, {
      game: name,
      name: host,
      rules,
      turnSeconds,
    });
    if (!credential.ok) return credential.error.reason;
    goToTable(credential.value.id);
    return null;
  }

  return (
    <Card title={t.host()}>
      <Note>{t.hostNote()}</Note>
      <NameForm label={t.make()} onSubmit={host}>
        <Choices
          label={web.game()}
          options={FAMILIES.map((value) => ({ value, label: gameTitle(value) }))}
          value={name}
          onChange={(chosen) => setName(chosen)}
        />
        {game && (
          <div ref={fields} className={styles.fields}>
            <game.RulesForm
              rules={rules}
              onChange={(changed) => setRulesByGame({ ...rulesByGame, [name]: changed })}
            />
          </div>
        )}
        {game?.turns && (
          <Choices
            label={t.turnClock()}
            options={CLOCKS}
            value={seconds}
            onChange={(chosen) => setSeconds(chosen)}
          />
        )}
      </NameForm>
    </Card>
  );
}

/** The server would name the rule as programs know it, and knows no range that depends on another. */
function emptyNumberIn(fields: HTMLElement | null): HTMLInputElement | undefined {
  const numbers = fields?.querySelectorAll<HTMLInputElement>("input[type=number]") ?? [];
  return [...numbers].find(({ value }) => value === "");
}
