import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-challenge";
import {
  CONTEST_FAMILIES,
  type ContestFamily,
  gameTitle,
  hasContests,
} from "@pegbox/play/catalogue";
import { parseChallengeLink } from "@pegbox/play/features/challenges";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { CardsPage } from "../../frame/CardsPage.tsx";
import { pagePath } from "../../frame/language.ts";
import type { WebGames } from "../../frame/webGame.ts";
import { Button } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { Choices, Form, Problem, TextLine } from "../../ui/Fields.tsx";
import { LinkForm } from "./LinkForm.tsx";

const OPTIONS = CONTEST_FAMILIES.map((value) => ({ value, label: gameTitle(value) }));

/** Longer than any link, so that it is the parser that refuses, with its reason. */
const LONGEST_PASTE = 20_000;

/** Sends a link's reader on to its game. Without one, makes links. */
export function ChallengePage({ games }: { games: WebGames }): ReactNode {
  const [game, setGame] = useState<ContestFamily>();
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    function arrive(): void {
      const failure = location.hash === "" ? null : follow(location.href, "replace");
      if (location.hash !== "" && failure === null) return;
      const asked = new URLSearchParams(location.search).get("game");
      setProblem(failure);
      setGame(hasContests(asked) ? asked : CONTEST_FAMILIES[0]);
    }
    arrive();
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);

  const Fields = game && games[game].ChallengeForm;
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
              options={OPTIONS}
              value={game}
              onChange={(chosen) => setGame(chosen)}
            />
            <Suspense>
              <Fields LinkForm={LinkForm} />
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
  location[how](pagePath(`/${link.value.game}?challenge#${fragment}`));
  return null;
}
