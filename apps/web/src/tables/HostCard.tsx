"use client";

import { titleOf } from "@pegbox/play";
import { hostTable } from "@pegbox/tables/client";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { Card, Note } from "../ui/Card.tsx";
import { Choices } from "../ui/Fields.tsx";
import { TABLE_GAMES, useTableGame } from "./games.ts";
import { NameForm } from "./NameForm.tsx";
import { ticketStore } from "./ticketStore.ts";

const CLOCKS = [0, 15, 30, 60].map((value) => ({
  value,
  label: value === 0 ? "None" : `${value} seconds`,
}));

export function HostCard(): ReactNode {
  const router = useRouter();
  const [name, setName] = useState("mastermind");
  const [rulesByGame, setRulesByGame] = useState<Readonly<Record<string, unknown>>>({});
  const [seconds, setSeconds] = useState(0);
  const game = useTableGame(name);
  const rules = rulesByGame[name] ?? game?.rules;

  useEffect(() => {
    const asked = new URLSearchParams(location.search).get("game");
    if (asked !== null && TABLE_GAMES.includes(asked)) setName(asked);
  }, []);

  async function host(host: string): Promise<string | null> {
    const turnSeconds = game?.turns && seconds > 0 ? seconds : undefined;
    const ticket = await hostTable(ticketStore, location.origin, {
      game: name,
      name: host,
      rules,
      turnSeconds,
    });
    if (!ticket.ok) return ticket.error.reason;
    router.push(`/table/${ticket.value.id}`);
    return null;
  }

  return (
    <Card title="Host a table">
      <Note>You get a link to send to friends. Nobody needs an account.</Note>
      <NameForm label="Make the table" onSubmit={host}>
        <Choices
          label="Game"
          options={TABLE_GAMES.map((value) => ({ value, label: titleOf(value) }))}
          value={name}
          onChange={(chosen) => setName(chosen)}
        />
        {game && (
          <game.RulesForm
            rules={rules}
            onChange={(changed) => setRulesByGame({ ...rulesByGame, [name]: changed })}
          />
        )}
        {game?.turns && (
          <Choices
            label="Turn clock"
            options={CLOCKS}
            value={seconds}
            onChange={(chosen) => setSeconds(chosen)}
          />
        )}
      </NameForm>
    </Card>
  );
}
