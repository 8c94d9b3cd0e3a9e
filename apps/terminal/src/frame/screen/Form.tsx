import type { Result } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/form";
import type { Field, FieldOption } from "@pegbox/play/frame/options";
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

/** More than any range needs, so that a number can be too large but cannot outgrow its row. */
const MOST_DIGITS = 7;

export type { Field };

/** A number that is being typed. It applies to the form as that was before the first digit. */
interface Typing<Value> {
  readonly digits: string;
  readonly number: NonNullable<Field<Value>["number"]>;
}

export interface OtherWay {
  readonly key: string;
  readonly label: string;
  readonly page: ReactElement;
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
  /** Another way to start. */
  readonly other?: OtherWay;
}

/** The options for a new game: a row of choices for each. Numbers can be typed too. */
export function Form<Value>({
  title,
  initial,
  fieldsOf,
  check,
  start,
  verb = common.start(),
  onChange,
  other,
}: Props<Value>): ReactElement {
  const { go, menu } = useShell();
  const [value, keepValue] = useState(initial);
  const fields = fieldsOf(value);
  const [focus, setFocus] = useState(0);
  const [typing, setTyping] = useState<Typing<Value> | null>(null);
  const at = Math.min(focus, fields.length - 1);
  const { options = [], number } = fields[at] ?? {};
  const checked = check(value);

  function setValue(next: Value, typed: Typing<Value> | null = null): void {
    onChange?.(next);
    keepValue(next);
    setTyping(typed);
  }

  function cancel(): void {
    onChange?.(initial);
    go(menu());
  }

  function move(by: number): void {
    setFocus((at + by + fields.length) % fields.length);
    setTyping(null);
  }

  /** Choices go round, and numbers stop at their ends. */
  function step(by: number): void {
    const chosen = options.findIndex((option) => option.chosen);
    const to = Math.max(chosen, by < 0 ? 0 : -1) + by;
    const next = number ? options[to] : options.at(to % options.length);
    if (next !== undefined) setValue(next.value);
  }

  /** The first digit replaces the number, and Backspace shortens it. */
  function type(key: string, number: Typing<Value>["number"]): void {
    const shown = typing?.digits ?? (Number.isNaN(number.value) ? "" : `${number.value}`);
    const digits = key === "Backspace" ? shown.slice(0, -1) : (typing?.digits ?? "") + key;
    const typed = Number.parseInt(digits, 10);
    if (digits.length > MOST_DIGITS) return;
    setValue(number.with(typed), { digits: digits && `${typed}`, number });
  }

  function onKey(key: string): boolean {
    if (key === "ArrowDown" || key === "Tab") move(1);
    else if (key === "ArrowUp" || key === "Shift+Tab") move(-1);
    else if (key === "ArrowRight" || key === " ") step(1);
    else if (key === "ArrowLeft") step(-1);
    else if (number && /^(\d|Backspace)$/.test(key)) type(key, typing?.number ?? number);
    else return false;
    return true;
  }

  return (
    <Page
      panel
      title={title}
      notes={[
        options.find((option) => option.chosen)?.about ?? "",
        ...(checked.ok ? [] : [tone.bad(checked.error.reason)]),
      ]}
      offers={[
        { key: "Enter", label: verb, run: () => checked.ok && go(start(value)) },
        ...(other ? [{ ...other, run: () => go(other.page) }] : []),
        { key: "↑↓", label: t.move() },
        { key: "←→", label: t.change() },
        ...(number ? [{ key: "0-9", label: t.type() }] : []),
        { key: "Escape", label: common.menu(), run: cancel },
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
                setFocus(index);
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
  readonly onChoose: (option: FieldOption<Value>) => void;
}

function Row<Value>({ field, focused, onChoose }: RowProps<Value>): ReactElement {
  const { shown, before, after } = windowOn(field.options);
  const paint = ({ label, chosen }: FieldOption<Value>): string =>
    chosen ? (focused ? tone.chosen : tone.strong)(`[${label}]`) : tone.quiet(` ${label} `);
  const name = field.nested ? `  ${field.label}` : field.label;
  const label = focused ? tone.accent(`▸ ${name}`) : `  ${name}`;
  const arrow = (option: FieldOption<Value> | undefined, sign: string): ReactElement => (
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
function windowOn<Value>(options: readonly FieldOption<Value>[]): {
  shown: readonly FieldOption<Value>[];
  before: FieldOption<Value> | undefined;
  after: FieldOption<Value> | undefined;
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
