import { LEVEL_NAMES, LEVELS, type Size, sizeOf } from "@pegbox/core/minesweeper";
import { t as analysis } from "@pegbox/messages/minesweeper-analysis";
import { t } from "@pegbox/messages/minesweeper-practice-web";
import { LEVEL_TITLES } from "@pegbox/play/games/minesweeper";
import {
  type AnalysisScreen,
  blankSketch,
  checkBoard,
  SKETCH_RANGES,
  type Sketch,
} from "@pegbox/play/games/minesweeper/analysis";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { Count, FieldRow, Form } from "../../../ui/Fields.tsx";
import styles from "./Analysis.module.css";

export function MineCount({
  screen,
  mines,
}: {
  screen: AnalysisScreen;
  mines: number | null;
}): ReactNode {
  return (
    <label className={styles.mines}>
      {t.allMines()}
      <input
        type="number"
        inputMode="numeric"
        min={SKETCH_RANGES.mines.least}
        max={SKETCH_RANGES.mines.most}
        value={mines ?? ""}
        onChange={({ target }) =>
          screen.setMines(target.value === "" ? null : target.valueAsNumber)
        }
      />
    </label>
  );
}

export function PasteCard({ screen }: { screen: AnalysisScreen }): ReactNode {
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState<string | null>(null);

  function analyse(): void {
    const taken = screen.paste(text);
    setAnswer(taken.ok ? null : taken.error.reason);
    if (taken.ok) scrollTo(0, 0);
  }

  return (
    <Card title={t.paste()}>
      <Form
        problem={null}
        answer={answer}
        onSubmit={analyse}
        buttons={<Button type="submit">{analysis.analyse()}</Button>}
      >
        <textarea
          className={styles.text}
          aria-label={t.paste()}
          rows={3}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Note>{analysis.notation()}</Note>
      </Form>
    </Card>
  );
}

export function BoardCard({
  screen,
  sketch,
}: {
  screen: AnalysisScreen;
  sketch: Sketch;
}): ReactNode {
  const size = sizeOf(sketch.rows);
  return (
    <Card title={t.board()}>
      <SizeForm key={`${size.width} ${size.height}`} initial={size} onSubmit={screen.resize} />
      <Note>{t.orBlank()}</Note>
      <FieldRow>
        {LEVEL_NAMES.map((name) => (
          <Button key={name} onClick={() => screen.replace(blankSketch(LEVELS[name]))}>
            {LEVEL_TITLES[name]}
          </Button>
        ))}
      </FieldRow>
    </Card>
  );
}

/** It waits for its button, or the 1 on the way to 16 would cut the board down. */
function SizeForm({ initial, onSubmit }: { initial: Size; onSubmit(size: Size): void }): ReactNode {
  const [size, setSize] = useState(initial);
  const checked = checkBoard({ ...size, mines: 0 });
  return (
    <Form
      problem={checked.ok ? null : checked.error.reason}
      onSubmit={() => onSubmit(size)}
      buttons={null}
    >
      <FieldRow>
        {(["width", "height"] as const).map((name) => (
          <Count
            key={name}
            label={analysis[name]()}
            {...SKETCH_RANGES[name]}
            value={size[name]}
            onChange={(value) => setSize({ ...size, [name]: value })}
          />
        ))}
        <Button type="submit">{t.resize()}</Button>
      </FieldRow>
    </Form>
  );
}
