"use client";

import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-challenge";
import { parseChallengeLink } from "@pegbox/play/features/challenges";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { CardsPage } from "../../frame/CardsPage.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { Choices, Form, Problem, TextLine } from "../../ui/Fields.tsx";

const FORMS = {
  mastermind: lazy(async () => ({
    default: (await import("../../games/mastermind/CodeForm.tsx")).CodeForm,
  })),
  minesweeper: lazy(async () => ({
    default: (await import("../../games/minesweeper/BoardForm.tsx")).BoardForm,
  })),
};

const GAMES = [
  { value: "mastermind", label: "Mastermind" },
  { value: "minesweeper", label: "Minesweeper" },
] as const;

/** Longer than any link, so that it is the parser that refuses, with its reason. */
const LONGEST_PASTE = 20_000;

/** Sends a link's reader on to its game. Without one, makes links. */
export function ChallengePage(): ReactNode {
  const [game, setGame] = useState<keyof typeof FORMS | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    function arrive(): void {
      const failure = location.hash === "" ? null : follow(location.href, "replace");
      if (location.hash !== "" && failure === null) return;
      const asked = new URLSearchParams(location.search).get("game");
      setProblem(failure);
      setGame(asked === "minesweeper" ? asked : "mastermind");
    }
    arrive();
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);

  const Fields = game && FORMS[game];
  return (
    <CardsPage title={web.challenge()}>
      {problem !== null && (
        <Card title={t.badLink()}>
          <Problem text={problem} />
        </Card>
      )}
      {Fields && (
        <>
          <Card title={web.challengeFriend()}>
            <Note>{t.how()}</Note>
            <Choices
              label={web.game()}
              options={GAMES}
              value={game}
              onChange={(chosen) => setGame(chosen)}
            />
            <Suspense>
              <Fields />
            </Suspense>
          </Card>
          <PasteCard />
        </>
      )}
    </CardsPage>
  );
}

/** An installed app has no address bar to paste into. */
function PasteCard(): ReactNode {
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState<string | null>(null);
  return (
    <Card title={t.beenSent()}>
      <Form
        problem={null}
        answer={answer}
        onSubmit={() => setAnswer(follow(text, "assign"))}
        buttons={<Button type="submit">{t.playIt()}</Button>}
      >
        <TextLine
          label={t.paste()}
          value={text}
          longest={LONGEST_PASTE}
          autoComplete="off"
          onChange={setText}
        />
      </Form>
    </Card>
  );
}

/** Goes to the link's game, or says why not. */
function follow(text: string, how: "assign" | "replace"): string | null {
  const link = parseChallengeLink(text);
  if (!link.ok) return link.error.reason;
  const fragment = text
    .split(/#|%23/)
    .at(-1)
    ?.normalize("NFKC")
    .replace(/[^\w-]/g, "");
  location[how](`/${link.value.game}?challenge#${fragment}`);
  return null;
}
