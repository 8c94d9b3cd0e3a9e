import type { Word } from "@pegbox/messages";
import { m } from "@pegbox/messages/record";
import type * as z from "zod/mini";
import type { Reader } from "./game.ts";
import { ok, refuse } from "./result.ts";
import { printable } from "./text.ts";

type Schema = z.core.$ZodType;

/** A reader whose refusal names the first field that does not fit the schema. @internal */
export function readerOf<Value>(subject: Word, schema: z.ZodMiniType<Value>): Reader<Value> {
  return (data) => {
    const parsed = schema.safeParse(data);
    if (parsed.success) return ok(parsed.data);
    const path = parsed.error.issues[0]?.path ?? [];
    if (path.length === 0) return refuse("malformed", m.invalid({ subject }));
    const field = printable(path.join("."));
    const range = rangeAt(schema, path);
    return refuse(
      "malformed",
      range === null
        ? m.badField({ field, subject })
        : m.badNumber({ field, subject, least: range[0], most: range[1] }),
    );
  };
}

/** The bounds of a field, if it is a whole number with both. */
function rangeAt(schema: Schema | undefined, path: PropertyKey[]): [number, number] | null {
  if (schema === undefined) return null;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "optional") return rangeAt(def.innerType, path);
  if (def.type === "object") return rangeAt(def.shape[String(path[0])], path.slice(1));
  const checks = def.type === "number" ? (def.checks as z.core.$ZodChecks[] | undefined) : [];
  const [least, most] = ["greater_than", "less_than"].map((kind) =>
    checks?.map((check) => check._zod.def).find(({ check }) => check === kind),
  );
  return least && most && "value" in least && "value" in most
    ? [Number(least.value), Number(most.value)]
    : null;
}
