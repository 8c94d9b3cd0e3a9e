import { createMemoryStore } from "@pegbox/play";
import { expect, it } from "vitest";
import { hostTable } from "../../src/client/index.ts";
import { REQUEST, SERVER, stubFetch } from "./wire.ts";

async function refusalFor(body) {
  stubFetch(async () => Response.json({ code: "full", ...body }, { status: 409 }));
  return (await hostTable(createMemoryStore(), SERVER, REQUEST)).error;
}

it("words a server's refusal from its own catalogue", async () => {
  const message = { code: "tables-refusals.full" };
  expect(await refusalFor({ error: "Other words.", message })).toEqual({
    code: "full",
    reason: "Every seat at this table is taken.",
    message,
  });
});

it.each([
  undefined,
  null,
  "text",
  { code: "newer.message" },
  { code: "tables-refusals.stillConnected" },
  { code: "tables-refusals.stillConnected", params: { name: {} } },
])("takes the server's words where the message is %j", async (message) => {
  expect(await refusalFor({ error: "Full.", message })).toEqual({ code: "full", reason: "Full." });
});

it("lets no control character through a message's parameters", async () => {
  const message = { code: "tables-refusals.stillConnected", params: { name: "\x1b[2J" } };
  expect((await refusalFor({ message })).reason).toBe("\uFFFD[2J is still connected.");
});
