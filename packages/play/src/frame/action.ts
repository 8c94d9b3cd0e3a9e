import type { Message } from "@pegbox/messages";

/** Something that can be done now: a key on the terminal's bottom line, a button on the web. */
export interface Action {
  /** A lower-case character, or a name from `KeyboardEvent.key` such as "Enter" or "ArrowUp". */
  readonly key: string;
  /** Keys that do the same, but are not shown. */
  readonly also?: readonly string[];
  readonly label: string;
  /** For an action that toggles, whether it is on. */
  readonly on?: boolean;
  run(): void;
}

/** A line of the full list of keys. */
export interface KeyHelp {
  readonly keys: string;
  readonly does: string;
}

/** A passing remark to the player. */
export interface Remark {
  readonly tone: "info" | "refusal";
  readonly message: Message;
}
