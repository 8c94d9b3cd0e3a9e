import { createReadStream } from "node:fs";
import { unwrap } from "@pegbox/core";
import {
  LEVELS,
  type Position,
  type PositionReading,
  parseTypedPosition,
  readTypedPosition,
} from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-answers";
import { decodeText } from "@pegbox/play/frame/decoding";
import { serveBatch } from "../../../frame/batch.ts";
import { reject } from "../../../frame/exit.ts";
import { causeOf } from "../../../frame/files.ts";
import { answer, warn } from "../../../frame/output.ts";
import type { CommandFlags } from "./flags.ts";

/** Room for the largest board in UTF-16, with a comma and a space after every cell. */
const LONGEST_POSITION = 8_000_000;

/** Reads a file, or stdin without one. */
async function readBytes(path: string | undefined): Promise<Buffer> {
  const source = { isFile: path !== undefined, path: path ?? "" };
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > LONGEST_POSITION) break;
    }
  } catch (error) {
    reject(m.unreadable({ ...source, cause: causeOf(error) }));
  }
  if (length > LONGEST_POSITION) reject(m.tooLong(source));
  return Buffer.concat(chunks);
}

function noted({ position, note }: PositionReading): Position {
  warn(note && say(note));
  return position;
}

/** The count of mines that the flags give, if they give one. */
export function minesIn(flags: CommandFlags): number | undefined {
  if (flags.board !== undefined) reject(m.notBoard());
  return flags.mines ?? (flags.level && LEVELS[flags.level].mines);
}

export async function readText(file: string | undefined): Promise<string> {
  const path = file === "-" ? undefined : file;
  if (path === undefined && process.stdin.isTTY) process.stderr.write(`${t.typePosition()}\n`);
  return decodeText(await readBytes(path));
}

export async function readOnePosition(
  flags: CommandFlags,
  file: string | undefined,
): Promise<Position> {
  const mines = minesIn(flags);
  return noted(unwrap(parseTypedPosition(await readText(file), mines)));
}

/** Answers for the position in a file or on stdin, or under `--batch` for each request. */
export async function answerPositions<Answer>(
  flags: CommandFlags,
  file: string | undefined,
  solve: (position: Position) => Answer,
  describe: (value: Answer, position: Position) => string[],
): Promise<void> {
  if (flags.batch) {
    const mines = minesIn(flags);
    if (file !== undefined) reject(m.batchWithFile());
    return serveBatch(
      (request) => readTypedPosition({ mines, ...Object(request) }),
      (reading) => solve(noted(reading)),
    );
  }
  const position = await readOnePosition(flags, file);
  const value = solve(position);
  answer(flags, value, () => describe(value, position));
}
