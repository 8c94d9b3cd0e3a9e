import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/record";

/** Why something was not done: a `code` for programs and a `reason` for people. */
export interface Refusal {
  readonly code: string;
  readonly reason: string;
  /** The reason as data, for wording somewhere else. Every refusal of Pegbox's own has it. */
  readonly message?: Message;
}

export interface Refused {
  readonly ok: false;
  readonly error: Refusal;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

/** A successful `Result`. */
export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** A failed `Result`, with a code for programs and a reason for people. */
export function refuse(code: string, why: Message | string): Refused {
  const error =
    typeof why === "string" ? { code, reason: why } : { code, reason: say(why), message: why };
  return { ok: false, error };
}

/** @internal */
export function messageOf({ reason, message }: Refusal): Message {
  return message ?? m.verbatim({ text: reason });
}

/** A refusal on its way up to the edge that reports it. Any other error is a bug. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.reason);
    this.refusal = refusal;
  }
}

/** The value of a `Result`. Throws a `RefusalError` if it was refused. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RefusalError(result.error);
  return result.value;
}
