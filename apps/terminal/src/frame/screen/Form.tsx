import type { Result } from "@pegbox/core";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Clickable } from "./Clickable.tsx";
import { Lines } from "./Lines.tsx";
import { Page } from "./Page.tsx";
import { useShell } from "./shell.ts";
import { padEnd } from "./text.ts";
import { tone } from "./theme.ts";

const LABEL_WIDTH = 16;
const OPTIONS_WIDTH = 58;

interface Option<Value> {
  readonly label: string;
  readonly about?: string;
  readonly chosen: boolean;
  /** The whole form's value once this is chosen. */
  readonly value: Value;
}

export interface Field<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
}

interface Props<Value> {
  readonly title: string;
  readonly initial: Value;
  /** Fields may come and go with the value. */
  readonly fieldsOf: (value: Value) => readonly Field<Value>[];
  /** Why a game cannot start with this value, if it cannot. */
  readonly check: (value: Value) => Result<unknown>;
  readonly start: (value: Value) => Promise<ReactElement>;
  /** What Enter does. */
  readonly verb?: string;
  /** Hears each new value, and the first again if the form is left with Esc. */
  readonly onChange?: (value: Value) => void;
}

/** The options for a new game: a row of choices for each. */
export function Form<Value>({
  title,
  initial,
  fieldsOf,
  check,
  start,
  verb = "Start",
  onChange,
}: Props<Value>): ReactElement {
  const { go, menu } = useShell();
  const [value, keepValue] = useState(initial);
  const fields = fieldsOf(value);
  const [focus, setFocus] = useState(fields[0]?.label);
  const at = Math.max(
    0,
    fields.findIndex(({ label }) => label === focus),
  );
  const options = fields[at]?.options ?? [];
  const checked = check(value);

  function setValue(next: Value): void {
    onChange?.(next);
    keepValue(next);
  }

  function cancel(): void {
    onChange?.(initial);
    go(menu());
  }

  function onKey(key: string): boolean {
    const down =
      key === "ArrowDown" || key === "Tab" ? 1 : key === "ArrowUp" || key === "Shift+Tab" ? -1 : 0;
    const right = key === "ArrowRight" || key === " " ? 1 : key === "ArrowLeft" ? -1 : 0;
    const chosen = options.findIndex((option) => option.chosen);
    const next = options.at((Math.max(chosen, right < 0 ? 0 : -1) + right) % options.length);
    if (down !== 0) setFocus(fields.at((at + down) % fields.length)?.label);
    if (right !== 0 && next !== undefined) setValue(next.value);
    return down !== 0 || right !== 0;
  }

  return (
    <Page
      title={title}
      notes={[
        options.find((option) => option.chosen)?.about ?? "",
        ...(checked.ok ? [] : [tone.bad(checked.error.reason)]),
      ]}
      offers={[
        { key: "Enter", label: verb, run: () => checked.ok && go(start(value)) },
        { key: "↑↓", label: "Move" },
        { key: "←→", label: "Change" },
        { key: "Escape", label: "Menu", run: cancel },
      ]}
      onKey={onKey}
    >
      {({ rows }) => (
        <Box
          flexDirection="column"
          width={LABEL_WIDTH + OPTIONS_WIDTH}
          rowGap={rows >= 2 * fields.length - 1 ? 1 : 0}
        >
          {fields.map((field, index) => (
            <Row
              key={field.label}
              field={field}
              focused={index === at}
              onChoose={(option) => {
                setFocus(field.label);
                setValue(option.value);
              }}
            />
          ))}
        </Box>
      )}
    </Page>
  );
}

interface RowProps<Value> {
  readonly field: Field<Value>;
  readonly focused: boolean;
  readonly onChoose: (option: Option<Value>) => void;
}

function Row<Value>({ field, focused, onChoose }: RowProps<Value>): ReactElement {
  const { shown, before, after } = windowOn(field.options);
  const paint = ({ label, chosen }: Option<Value>): string =>
    chosen ? (focused ? tone.chosen : tone.strong)(`[${label}]`) : tone.quiet(` ${label} `);
  const label = focused ? tone.accent(`▸ ${field.label}`) : `  ${field.label}`;
  const arrow = (option: Option<Value> | undefined, sign: string): ReactElement => (
    <Clickable repeats onClick={() => option && onChoose(option)}>
      <Lines lines={[option ? tone.quiet(sign) : " "]} />
    </Clickable>
  );
  return (
    <Box>
      <Lines lines={[padEnd(label, LABEL_WIDTH - 1)]} />
      {arrow(before, "‹")}
      {shown.map((option) => (
        <Clickable key={option.label} onClick={() => onChoose(option)}>
          <Lines lines={[paint(option)]} />
        </Clickable>
      ))}
      {arrow(after, "›")}
    </Box>
  );
}

/** As many options as fit around the chosen one, and the nearest that do not. */
function windowOn<Value>(options: readonly Option<Value>[]): {
  shown: readonly Option<Value>[];
  before: Option<Value> | undefined;
  after: Option<Value> | undefined;
} {
  const fits = (from: number, to: number): boolean =>
    options.slice(from, to).reduce((sum, { label }) => sum + label.length + 2, 0) < OPTIONS_WIDTH;
  let from = Math.max(
    0,
    options.findIndex((option) => option.chosen),
  );
  let to = from + 1;
  for (let width = 0; width !== to - from; ) {
    width = to - from;
    if (from > 0 && fits(from - 1, to)) from--;
    if (to < options.length && fits(from, to + 1)) to++;
  }
  return { shown: options.slice(from, to), before: options[from - 1], after: options[to] };
}
