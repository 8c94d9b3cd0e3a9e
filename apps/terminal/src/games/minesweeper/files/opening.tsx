import { existsSync } from "node:fs";
import { ok, type Result } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-open";
import type { Save } from "@pegbox/play";
import { matchOn } from "@pegbox/play/games/minesweeper";
import { fileSubject, type Subject } from "@pegbox/play/games/minesweeper/review";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { pathOf } from "../../../frame/files.ts";
import type { OtherWay } from "../../../frame/screen/Form.tsx";
import { Question } from "../../../frame/screen/Question.tsx";
import { readContents } from "../boardFile.ts";

/** The page for each kind of thing that a file may hold. */
interface Destinations {
  readonly app: AppServices;
  play(save: Save<Minesweeper>): Promise<ReactElement>;
  review(subject: Subject): ReactElement;
  back(): ReactElement;
}

export function fromFile(pages: Destinations): OtherWay {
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
  return { key: "o", label: t.open(), page };
}

async function open(source: string, pages: Destinations): Promise<Result<ReactElement>> {
  // Standard input is the keyboard here.
  const contents = await readContents(source === "-" ? "./-" : source);
  if (!contents.ok) return contents;
  const { value } = contents;
  if (value.kind === "position") return analyse(pages.app, value.text);
  if (value.kind === "replay") {
    return value.replay.ok ? ok(pages.review(fileSubject(value.replay.value))) : value.replay;
  }
  const save = matchOn(value.layout);
  return save.ok ? ok(await pages.play(save.value)) : save;
}

async function analyse(app: AppServices, text: string): Promise<Result<ReactElement>> {
  const { readSketch } = await import("@pegbox/play/games/minesweeper/analysis");
  const reading = readSketch(text);
  if (!reading.ok) return reading;
  const { analysisPage } = await import("../analysis/page.tsx");
  return ok(await analysisPage(app, reading.value));
}
