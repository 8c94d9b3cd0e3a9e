import { ok, type Result } from "@pegbox/core";
import { t } from "@pegbox/messages/terminal-history";
import { CONTEST_FAMILIES, type ContestFamily } from "@pegbox/play/catalogue";
import type { ReactElement } from "react";
import type { App } from "../../../frame/plugins.ts";
import { Question } from "../../../frame/screen/Question.tsx";
import { loadContestGame } from "../contestGame.ts";
import { type Accepted, accept, makeLink } from "../links.ts";
import { Choices } from "./Choices.tsx";
import { contestPage } from "./Contest.tsx";
import { Outcome } from "./Outcome.tsx";
import { replayPage } from "./Replay.tsx";

const TITLE = t.challenge();

export async function challengesPage(app: App): Promise<ReactElement> {
  const offers = await Promise.all(
    CONTEST_FAMILIES.map(async (name) => ({
      name,
      ...(await (await loadContestGame(app, name)).offerChallenge(app.store)),
    })),
  );

  async function play(link: string): Promise<Result<ReactElement>> {
    const accepted = await accept(app, link);
    return accepted.ok ? ok(await challengePage(app, accepted.value)) : accepted;
  }

  async function make(name: ContestFamily, words: string): Promise<Result<ReactElement>> {
    const link = await makeLink(app, name, words, null);
    if (!link.ok) return link;
    const note = t.linkNote();
    return ok(<Outcome title={TITLE} headline={t.sendLink()} shared={link.value} note={note} />);
  }

  const ask = (question: string, verb: string, submit: typeof play): ReactElement => (
    <Question title={TITLE} question={question} verb={verb} submit={submit} back={() => page} />
  );
  const page: ReactElement = (
    <Choices
      title={TITLE}
      note={t.challengeNote()}
      choices={[
        {
          label: t.playLink(),
          about: t.playLinkAbout(),
          open: () => ask(t.pasteLink(), t.play(), play),
        },
        ...offers.map(({ name, question, ...offer }) => ({
          ...offer,
          async open() {
            if (question) return ask(question, t.makeLink(), (words) => make(name, words));
            const made = await make(name, "");
            return made.ok ? made.value : <Outcome title={TITLE} headline={made.error.reason} />;
          },
        })),
      ]}
    />
  );
  return page;
}

export function challengePage(app: App, { game, save }: Accepted): Promise<ReactElement> {
  return contestPage(app, game, save, {
    banner: TITLE,
    label: t.replay(),
    next: (id) => replayPage(app, { family: game.codec.name, id }),
  });
}
