import type * as z from "zod/mini";
import type { Reader } from "./game.ts";
import { ok, refuse } from "./result.ts";
import { printable } from "./text.ts";

/** A reader whose refusal names the first field that does not fit the schema. */
export function readerOf<Value>(subject: string, schema: z.ZodMiniType<Value>): Reader<Value> {
  return (data) => {
    const parsed = schema.safeParse(data);
    if (parsed.success) return ok(parsed.data);
    const field = printable(parsed.error.issues[0]?.path.join(".") ?? "");
    return refuse(
      "malformed",
      field === ""
        ? `That is not a valid ${subject}.`
        : `The field "${field}" of the ${subject} is missing or wrong.`,
    );
  };
}
