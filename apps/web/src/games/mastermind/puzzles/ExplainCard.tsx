import { unwrap } from "@pegbox/core";
import { PRESETS } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-explain-web";
import { createLatestJob, type JobState } from "@pegbox/play";
import type { DigitRange, Explanation } from "@pegbox/play/games/mastermind/explain";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { Choices, Form, Toggle } from "../../../ui/Fields.tsx";
import { Thinking } from "../../../ui/Thinking.tsx";
import { RulesFields } from "../RulesFields.tsx";
import styles from "./Explain.module.css";
import { runner } from "./jobRunner.ts";

const Explained = lazy(async () => ({ default: (await import("./Explained.tsx")).Explained }));

const RIDDLE = "682 1B0W\n614 0B1W\n206 0B2W\n738 0B0W\n780 0B1W";
const LONGEST_TEXT = 20_000;
/** A row whose guess starts with a letter. */
const IN_LETTERS = /^\s*(\d+[.)]\s*)?[a-z]/i;

type Notation = DigitRange | "board";

/** Takes rows from elsewhere, and shows what follows from them. */
export function ExplainCard(): ReactNode {
  const [text, setText] = useState("");
  const [notation, setNotation] = useState<Notation>("0-9");
  const [repeats, setRepeats] = useState(false);
  const [rules, setRules] = useState(PRESETS.original);
  const [problem, setProblem] = useState<string | null>(null);
  const [answer, setAnswer] = useState<JobState<Explanation> | null>(null);
  const [job] = useState(() => createLatestJob(setAnswer));
  useEffect(() => job.clear, [job]);

  function explain(rows: string, asked: Notation): void {
    const isBlank = rows.trim() === "";
    const used = IN_LETTERS.test(rows) ? "board" : asked;
    setText(rows);
    setNotation(used);
    setProblem(isBlank ? t.noRows({ example: "RGBY 1B2W" }) : null);
    const choice = used === "board" ? rules : { range: used, repeats: repeats || undefined };
    if (isBlank) job.clear();
    else
      job.start((options) => runner.run("explain", { text: rows, choice }, options).then(unwrap));
  }

  return (
    <Card title={t.title()}>
      <Note>{t.about()}</Note>
      <Form
        problem={null}
        answer={answer?.state === "failed" ? answer.reason : problem}
        onSubmit={() => explain(text, notation)}
        buttons={
          <div className={styles.buttons}>
            <Button look="primary" type="submit">
              {t.explain()}
            </Button>
            {text.trim() === "" && (
              <Button onClick={() => explain(RIDDLE, "0-9")}>{t.example()}</Button>
            )}
          </div>
        }
      >
        <label className={styles.rows}>
          {t.rows()}
          <textarea
            rows={5}
            value={text}
            placeholder={t.placeholder()}
            maxLength={LONGEST_TEXT}
            spellCheck={false}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        <Choices<Notation>
          label={t.writtenIn()}
          options={[
            { value: "0-9", label: t.digits({ first: 0, last: 9 }) },
            { value: "1-9", label: t.digits({ first: 1, last: 9 }) },
            { value: "board", label: t.board() },
          ]}
          value={notation}
          onChange={setNotation}
        />
        {notation === "board" ? (
          <RulesFields rules={rules} counts={["pegs", "colours"]} onChange={setRules} />
        ) : (
          <Toggle label={t.repeats()} value={repeats} onChange={setRepeats} />
        )}
      </Form>
      {answer !== null && answer.state !== "failed" && (
        <Thinking jobState={answer} doing={t.working()}>
          {(explanation) => (
            <Suspense>
              <Explained explanation={explanation} />
            </Suspense>
          )}
        </Thinking>
      )}
    </Card>
  );
}
