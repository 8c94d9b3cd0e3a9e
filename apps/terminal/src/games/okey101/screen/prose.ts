import type { Okey101 } from "@pegbox/core/okey101";
import { t } from "@pegbox/messages/okey101-terminal";
import type { MatchSnapshot } from "@pegbox/play";
import { headlineOf } from "@pegbox/play/games/okey";
import { HOW_TO_PLAY, outcomeOf } from "@pegbox/play/games/okey101/screen";
import { lessonProse, type Prose } from "../../../frame/screen/Reader.tsx";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { exampleLines } from "../../okey/screen/prose.ts";
import { paintTiles } from "../../okey/screen/tiles.ts";
import { reckoningLines, sheetLines } from "../sheet.ts";

/** The figures' column, under which a long line goes on. */
const HANGING = 9;

export const lessons: Prose = lessonProse(HOW_TO_PLAY, exampleLines);

/** The sheet, and then how each figure came about, the latest hand first. */
export function scoresProse(snapshot: MatchSnapshot<Okey101>): Prose {
  const { results } = snapshot.view;
  const [names = "", ...rows] = sheetLines(snapshot);
  return (width) => [
    tone.accent(names),
    ...rows.map((row, at) => (at >= results.length ? tone.strong(row) : row)),
    tone.quiet(t.lowestWins()),
    ...results
      .toReversed()
      .flatMap((result) => [
        "",
        tone.accent(headlineOf(snapshot, result)),
        ...outcomeOf(result).flatMap((sentence) => wrap(sentence, width)),
        ...reckoningLines(snapshot, result.index).flatMap((line) =>
          line.startsWith(" ") ? hang(line, width) : [tone.strong(line)],
        ),
      ]),
  ];
}

function hang(line: string, width: number): string[] {
  return wrap(paintTiles(line.slice(HANGING)), width - HANGING).map(
    (part, at) => (at === 0 ? line.slice(0, HANGING) : " ".repeat(HANGING)) + part,
  );
}
