import { existsSync } from "node:fs";
import { ok, type Result } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-open";
import type { Save } from "@pegbox/play";
import { matchOn } from "@pegbox/play/games/minesweeper";
import { fileSubject, type Subject } from "@pegbox/play/games/minesweeper/review";
import type { ReactElement } from "react";
import { pathOf } from "../../../frame/files.ts";
import type { Offer } from "../../../frame/screen/KeyLine.tsx";
import { Question } from "../../../frame/screen/Question.tsx";
import type { Shell } from "../../../frame/screen/shell.ts";
import { readContents } from "../boardFile.ts";

/** The page for each kind of thing that a file may hold. */
export interface Destinations {
  play(save: Save<Minesweeper>): Promise<ReactElement>;
  review(subject: Subject): ReactElement;
  analyse(text: string): Promise<ReactElement>;
  back(): ReactElement;
}

export function openOffer(go: Shell["go"], pages: Destinations): Offer {
  const page = (
    <Question
      title={t.open()}
      question={t.question()}
      verb={t.verb()}
      mayGoOn={(text) => !existsSync(pathOf(text))}
      submit={(text) => open(pathOf(text), pages)}
      back={pages.back}
    />
  );
  return { key: "o", label: t.open(), run: () => go(page) };
}

async function open(source: string, pages: Destinations): Promise<Result<ReactElement>> {
  // Standard input is the keyboard here.
  const contents = await readContents(source === "-" ? "./-" : source);
  if (!contents.ok) return contents;
  const { value } = contents;
  if (value.kind === "position") return ok(await pages.analyse(value.text));
  if (value.kind === "replay") {
    return value.replay.ok ? ok(pages.review(fileSubject(value.replay.value))) : value.replay;
  }
  const save = matchOn(value.layout);
  return save.ok ? ok(await pages.play(save.value)) : save;
}
