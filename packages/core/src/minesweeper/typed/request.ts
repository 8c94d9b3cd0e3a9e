import { m } from "@pegbox/messages/readers";
import * as z from "zod/mini";
import type { Reader } from "../../game.ts";
import { readerOf } from "../../reader.ts";
import { ok } from "../../result.ts";
import type { Position } from "../position.ts";
import { type PositionReading, parseTypedPosition } from "./position.ts";

/** Reads `{ rows, mines }`, where a row is text or an array of cells. */
export const readTypedPosition: Reader<PositionReading> = (data) => {
  const row = z.union([z.string(), z.array(z.union([z.string(), z.number()]))]);
  const shape = z.object({ rows: z.array(row), mines: z.number() });
  const request = readerOf(m.position(), shape)(data);
  if (!request.ok) return request;
  const lines = request.value.rows.map((cells) => [cells].flat().join(","));
  return parseTypedPosition(lines.join("\n"), request.value.mines);
};

/** Reads `{ rows, mines }` from outside data. */
export const readPosition: Reader<Position> = (data) => {
  const reading = readTypedPosition(data);
  return reading.ok ? ok(reading.value.position) : reading;
};
