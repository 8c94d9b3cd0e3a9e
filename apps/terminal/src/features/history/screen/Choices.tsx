import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-history";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

const WIDTH = 66;

interface Choice {
  readonly label: string;
  readonly about: string;
  open(): ReactElement | Promise<ReactElement>;
}

interface Props {
  readonly title: string;
  readonly detail?: string;
  readonly note: string;
  readonly choices: readonly Choice[];
}

/** A few ways on, one above the other. */
export function Choices({ title, detail = "", note, choices }: Props): ReactElement {
  const { go, menu } = useShell();
  const [at, setAt] = useState(0);
  const open = (choice: Choice | undefined): void => choice && go(choice.open());

  function onKey(key: string): boolean {
    const step = key === "ArrowDown" || key === "Tab" ? 1 : key === "ArrowUp" ? -1 : 0;
    setAt((at + step + choices.length) % choices.length);
    return step !== 0;
  }

  return (
    <Page
      panel
      title={title}
      detail={detail}
      notes={[tone.quiet(note)]}
      offers={[
        { key: "Enter", label: t.open(), run: () => open(choices[at]) },
        { key: "↑↓", label: t.choose() },
        { key: "Escape", label: common.menu(), run: () => go(menu()) },
      ]}
      onKey={onKey}
    >
      {() => (
        <Box flexDirection="column" rowGap={1}>
          {choices.map((choice, index) => (
            <Clickable key={choice.label} onClick={() => open(choice)}>
              <Lines
                lines={[
                  index === at
                    ? tone.chosen(` ▸ ${choice.label} `)
                    : tone.strong(`   ${choice.label}`),
                  ...wrap(choice.about, WIDTH).map((line) => `   ${line}`),
                ]}
              />
            </Clickable>
          ))}
        </Box>
      )}
    </Page>
  );
}
