import { ok, type Result, refuse } from "@pegbox/core";
import { makeRules, type Rules } from "@pegbox/core/minesweeper";
import { percent } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-challenge-form";
import { t as options } from "@pegbox/messages/minesweeper-options";
import { freshSeed, reasonOf } from "@pegbox/play";

import { DEFAULT_RULES } from "@pegbox/play/games/minesweeper";
import {
  type BoardContest,
  checkChallengeSize,
  minesweeperCodec,
} from "@pegbox/play/games/minesweeper/history";
import { type ReactNode, useState } from "react";
import type { ChallengeFormProps } from "../../frame/contests.ts";
import { Note } from "../../ui/Card.tsx";
import { Toggle } from "../../ui/Fields.tsx";
import { BoardFields } from "./BoardFields.tsx";
import { runner } from "./jobRunner.ts";

/** Picks a board for a friend to clear. */
export function BoardForm({ LinkForm }: ChallengeFormProps): ReactNode {
  const [typed, setTyped] = useState<Rules>({ ...DEFAULT_RULES, noGuess: true });
  const change = (changes: Partial<Rules>): void => setTyped({ ...typed, ...changes });
  const rules = makeRules({ ...typed, mines: Number.isNaN(typed.mines) ? undefined : typed.mines });
  const fits = rules.ok ? checkChallengeSize(rules.value) : rules;

  async function make(): Promise<Result<BoardContest>> {
    if (!rules.ok) return rules;
    const layout = await runner
      .run("generate", { rules: rules.value, seed: freshSeed() })
      .catch((error: unknown) => refuse("no-board", m.noBoard({ reason: reasonOf(error) })));
    if (!layout.ok) return layout;
    return ok({ layout: layout.value, noGuess: typed.noGuess });
  }

  return (
    <LinkForm
      codec={minesweeperCodec}
      choice={typed}
      problem={fits.ok ? null : fits.error.reason}
      make={make}
    >
      <BoardFields rules={typed} usualMines={percent(0.1)} onChange={change} />
      <Toggle
        label={t.noGuessing()}
        value={typed.noGuess}
        onChange={(noGuess) => change({ noGuess })}
      />
      <Note>
        {typed.noGuess && options.noGuessAbout({ noGuess: true })} {t.ownLink()}
      </Note>
    </LinkForm>
  );
}
