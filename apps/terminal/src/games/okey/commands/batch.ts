import { readerOf } from "@pegbox/core";
import { m } from "@pegbox/messages/okey-reports";
import * as z from "zod/mini";
import { serveBatch } from "../../../frame/batch.ts";
import type { RackCommand } from "./rack.ts";

const tiles = z.union([z.array(z.string()), z.string()]);

const REQUEST = z.object({
  indicator: z.string(),
  tiles,
  offered: z.nullish(z.string()),
  seen: z.nullish(tiles),
});

export function serve(run: RackCommand): Promise<void> {
  return serveBatch(readerOf(m.request(), REQUEST), (request) => run(request).value);
}
