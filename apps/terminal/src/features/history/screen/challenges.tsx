import { ok, type Result } from "@pegbox/core";
import { palette } from "@pegbox/core/mastermind";
import { lastChoice as lastMastermind, ruleFacts } from "@pegbox/play/games/mastermind";
import {
  ruleFacts as boardFacts,
  lastChoice as lastMinesweeper,
} from "@pegbox/play/games/minesweeper";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import type { PuzzleName } from "../games.ts";
import { type Accepted, accept, makeLink } from "../links.ts";
import { Choices } from "./Choices.tsx";
import { Outcome } from "./Outcome.tsx";
import { puzzlePage } from "./Puzzle.tsx";
import { Question } from "./Question.tsx";
import { replayPage } from "./Replay.tsx";

const TITLE = "Challenge";

export async function challengesPage(app: AppServices): Promise<ReactElement> {
  const { rules } = await lastMastermind.recall(app.store);
  const board = await lastMinesweeper.recall(app.store);

  async function play(link: string): Promise<Result<ReactElement>> {
    const accepted = await accept(app, link);
    return accepted.ok ? ok(await challengePage(app, accepted.value)) : accepted;
  }

  async function make(name: PuzzleName, words: string): Promise<Result<ReactElement>> {
    const link = await makeLink(app, name, words, null);
    if (!link.ok) return link;
    const note =
      "A friend plays it with: pegbox challenge LINK. For a browser, put your server's address before /challenge.";
    return ok(<Outcome title={TITLE} headline="Send this link." shared={link.value} note={note} />);
  }

  const ask = (question: string, verb: string, submit: typeof play): ReactElement => (
    <Question title={TITLE} question={question} verb={verb} submit={submit} back={() => page} />
  );
  const colours = [...palette(rules)].join(" ");
  const page: ReactElement = (
    <Choices
      title={TITLE}
      note="The rules are those of your last new game."
      choices={[
        {
          label: "Play a link",
          about: "Break the code, or clear the board, that a friend has sent.",
          open: () => ask("Paste the link.", "Play", play),
        },
        {
          label: "Set a code",
          about: `Mastermind: ${ruleFacts(rules).join(", ")}.`,
          open: () =>
            ask(
              `Type ${rules.pegs} of ${colours}, or nothing for a random code.`,
              "Make the link",
              (code) => make("mastermind", code),
            ),
        },
        {
          label: "Deal a board",
          about: `Minesweeper: ${boardFacts(board).join(", ")}.`,
          async open() {
            const made = await make("minesweeper", "");
            return made.ok ? made.value : <Outcome title={TITLE} headline={made.error.reason} />;
          },
        },
      ]}
    />
  );
  return page;
}

export function challengePage(app: AppServices, { game, save }: Accepted): Promise<ReactElement> {
  return puzzlePage(app, game, save, {
    banner: TITLE,
    label: "Replay",
    next: (id) => replayPage(app, { family: game.codec.name, id }),
  });
}
