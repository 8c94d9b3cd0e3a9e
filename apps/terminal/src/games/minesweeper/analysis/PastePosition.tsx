import type { Result } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t as analysis } from "@pegbox/messages/minesweeper-analysis";
import { t } from "@pegbox/messages/minesweeper-practice-terminal";
import { LONGEST_TEXT } from "@pegbox/play/games/minesweeper/analysis";
import { type ReactElement, useState } from "react";
import { Layout } from "../../../frame/screen/Layout.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { tone } from "../../../frame/screen/theme.ts";
import { typeInto } from "../../../frame/screen/typing.ts";

interface Props {
  take(text: string): Result<unknown>;
  onClose(): void;
}

/** Collects lines of text. It is no `Page`, because Q and ? may be among them. */
export function PastePosition({ take, onClose }: Props): ReactElement {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  function finish(): void {
    const taken = take(text);
    if (taken.ok) onClose();
    else setProblem(taken.error.reason);
  }

  function onKey(key: string): boolean {
    // A blank line within a paste comes as a double Enter, which never gets here.
    if (key === "Enter" && text.endsWith("\n")) finish();
    else if (key === "Enter") setText(text && `${text}\n`);
    else setText(typeInto(text, key === "Tab" ? " " : key, LONGEST_TEXT) ?? text);
    return true;
  }

  return (
    <Layout
      title={analysis.paste()}
      notes={[problem === "" ? analysis.notation() : tone.bad(problem), t.howToPaste()]}
      offers={[
        { key: "Ctrl+d", label: analysis.analyse(), run: finish },
        { key: "Ctrl+u", label: analysis.wipe() },
        { key: "Escape", label: common.back(), run: onClose },
      ]}
      onKey={onKey}
    >
      {({ rows, columns }) => (
        <Lines
          lines={`${text}▏`
            .split("\n")
            .slice(-rows)
            .map((line) => line.slice(0, columns))}
        />
      )}
    </Layout>
  );
}
