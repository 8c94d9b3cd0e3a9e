/** Why something was not done: a `code` for programs and a `reason` for people. */
export interface Refusal {
  readonly code: string;
  readonly reason: string;
}

export interface Refused {
  readonly ok: false;
  readonly error: Refusal;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(code: string, reason: string): Refused {
  return { ok: false, error: { code, reason } };
}

/** A refusal on its way up to the edge that reports it. Any other error is a bug. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.reason);
    this.refusal = refusal;
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RefusalError(result.error);
  return result.value;
}
