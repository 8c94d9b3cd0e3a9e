import { ok, type Reader, type Result, readerOf, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/transfer";
import * as z from "zod/mini";
import { decodeText } from "../../frame/decoding/index.ts";
import type { Progress } from "../../frame/progress.ts";

const EXPORT_FORMAT = 1;
const KIND = "pegbox-export";

/** Room for hundreds of thousands of short games, and well short of the longest string there can be. */
const LARGEST_EXPORT_BYTES = 256_000_000;

/** What the file holds, before each game has checked its records. */
export interface Contents {
  readonly preferences: Readonly<
    Record<string, { readonly format: number; readonly value: unknown }>
  >;
  /** Left out where no puzzle has been solved. */
  readonly progress?: Progress | undefined;
  readonly records: readonly { readonly game: string }[];
}

export const readPreference: Reader<Contents["preferences"][string]> = readerOf(
  m.preferenceSubject(),
  z.object({ format: z.int(), value: z.unknown() }),
);

const readHead: Reader<{ format: number }> = readerOf(
  m.exportSubject(),
  z.object({ kind: z.literal(KIND), format: z.int() }),
);

// Keys become file names.
const storeKey = z.string().check(z.regex(/^[\w-]{1,64}$/));

const readContents: Reader<Contents> = readerOf(
  m.exportSubject(),
  z.object({
    format: z.literal(EXPORT_FORMAT),
    preferences: z.record(storeKey, z.object({ format: z.int(), value: z.unknown() })),
    progress: z.optional(z.record(storeKey, z.int().check(z.positive()))),
    records: z.array(z.looseObject({ game: z.string() })),
  }),
);

/** Ask this before reading a file, to refuse a huge one at once. */
export function checkExportSize(bytes: number): Result<null> {
  if (bytes <= LARGEST_EXPORT_BYTES) return ok(null);
  const sizes = { size: Math.ceil(bytes / 1e6), limit: LARGEST_EXPORT_BYTES / 1e6 };
  return refuse("too-large", m.tooLarge(sizes));
}

/** One JSON value, with a record on each line. */
export function formatExport(
  preferences: Contents["preferences"],
  records: readonly string[],
  progress?: Progress,
): string {
  const fields = { kind: KIND, format: EXPORT_FORMAT, preferences, progress };
  const head = JSON.stringify(fields).slice(0, -1);
  return `${head},"records":[\n${records.join(",\n")}\n]}\n`;
}

/** Goes by the file's start alone. */
export function looksLikeExport(start: Uint8Array | string): boolean {
  return (typeof start === "string" ? start : decodeText(start)).slice(0, 200).includes(`"${KIND}`);
}

export function parseExport(file: Uint8Array | string): Result<Contents> {
  const size = checkExportSize(file.length);
  if (!size.ok) return size;
  // Some editors end a file with Ctrl-Z.
  const text = (typeof file === "string" ? file : decodeText(file)).trim().replace(/\p{Cc}$/u, "");
  const foreign = refuse("foreign", m.foreign());
  if (text === "") return refuse("cut-off", m.empty());
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const ours = looksLikeExport(text) || `{"kind":"${KIND}`.startsWith(text);
    return ours ? refuse("cut-off", m.cutOff()) : foreign;
  }
  const head = readHead(data);
  if (!head.ok) return (data as { kind?: unknown } | null)?.kind === KIND ? head : foreign;
  const { format } = head.value;
  if (format > EXPORT_FORMAT) return refuse("newer-format", m.newer({ format }));
  return readContents(data);
}
