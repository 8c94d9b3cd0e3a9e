import { t as web } from "@pegbox/messages/mastermind-puzzle-web";
import { t } from "@pegbox/messages/mastermind-puzzles";
import { type Action, freshSeed } from "@pegbox/play";
import {
  choiceAfter,
  factsOf,
  type PuzzleScreen,
  pressPuzzleKey,
  puzzleActions,
  puzzleKeys,
} from "@pegbox/play/games/mastermind/puzzles";
import { useObserved } from "@pegbox/play/react";
import type { ReactNode } from "react";
import { keepFocus } from "../../../frame/keepFocus.ts";
import { pagePath } from "../../../frame/language.ts";
import { Status } from "../../../frame/Status.tsx";
import { useKeys } from "../../../frame/useKeys.ts";
import { Warning } from "../../../frame/Warning.tsx";
import { ActionButton } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { Answer } from "./Answer.tsx";
import { addressOf, LIST_PATH } from "./address.ts";
import { LitBoard } from "./LitBoard.tsx";
import { Notes } from "./Notes.tsx";
import styles from "./Puzzle.module.css";

/** The board with the step in view just under it or beside it, so that both are seen at once. */
export function Puzzle({ screen }: { screen: PuzzleScreen }): ReactNode {
  const viewModel = useObserved(screen);
  const { choice, board, level, rows, solved, step, stepNumber, stepCount } = viewModel;
  const after = choiceAfter(choice, freshSeed);
  const onward: Action = {
    key: "Enter",
    label: after === null ? t.allPuzzles() : t.nextPuzzle(),
    async run() {
      await screen.settled();
      location.assign(pagePath(after === null ? LIST_PATH : addressOf(after)));
    },
  };
  const [submit, ...actions] = [...(solved ? [onward] : []), ...puzzleActions(screen, viewModel)];

  useKeys((key) => {
    if (key !== "Enter" || !screen.snapshot().solved) return pressPuzzleKey(screen, key);
    onward.run();
    return true;
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is
    <div className={styles.layout} onMouseDown={keepFocus}>
      <Warning text={viewModel.warning} />
      <div className={styles.stage}>
        <Status
          prompt={viewModel.prompt}
          remark={viewModel.remark ?? { tone: "info", message: factsOf(choice) }}
          spoken=""
        />
        <div className={styles.board}>
          <LitBoard board={board} rows={rows} step={viewModel.lighting}>
            <Answer screen={screen} viewModel={viewModel} submit={submit} />
          </LitBoard>
        </div>
      </div>
      <div className={styles.cards}>
        <Card
          title={step === null ? web.reasoning() : t.step({ step: stepNumber, steps: stepCount })}
        >
          <div className={styles.actions}>
            {actions.map((action) => (
              <ActionButton key={action.key} action={action} />
            ))}
          </div>
          <p className={styles.step} aria-live="polite">
            {step?.text ?? (solved ? t.stepsWhenSolved() : t.levelAbout({ level }))}
          </p>
          {step === null && !solved && <Note>{t.stepsIntroduction()}</Note>}
        </Card>
        <Card title={t.notes()}>
          <Notes notes={viewModel.notes} cross={screen.cross} />
          <Note>{web.notesAbout()}</Note>
          <details className={styles.keys}>
            <summary>{web.keys()}</summary>
            <dl>
              {puzzleKeys().map(({ keys, does }) => (
                <div key={keys}>
                  <dt>{keys}</dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </details>
        </Card>
      </div>
    </div>
  );
}
