import { describe, expect, it } from "vitest";
import { guess, set } from "./support/api.ts";
import { openServer } from "./support/servers.ts";
import { skipSeconds } from "./support/time.ts";

it("plays a Mastermind match by the documented routes", async () => {
  const api = await openServer();
  const made = await api.call("", undefined, { game: "mastermind", name: "host" });
  expect(made).toMatchObject({
    status: 201,
    body: { seat: 0, id: expect.stringMatching(/^[\w-]{22}$/) },
  });
  const host = made.body;
  expect(await api.move(host, 0, set("RGYB"))).toMatchObject({
    status: 422,
    body: { code: "not-started" },
  });

  const join = () => api.call(`/${host.id}/seats`, undefined, { name: "guest" });
  const joined = await join();
  expect(joined).toMatchObject({ status: 201, body: { seat: 1 } });
  expect((await join()).status).toBe(409);
  const guest = joined.body;
  const stream = await api.listen(guest);

  expect(await api.move(host, 0, set("rgyb"))).toMatchObject({ status: 200, body: { moves: 1 } });
  expect((await api.move(guest, 0, guess("RBGC"))).status).toBe(409);
  expect(await api.move(guest, 1, guess("RRRR"))).toMatchObject({
    status: 422,
    body: { error: expect.stringMatching(/twice/) },
  });
  expect((await api.move(host, 1, guess("RBGC"))).status).toBe(422);
  const { body } = await api.move(guest, 1, guess("RBGC"));
  expect(body.view.round.rows).toEqual([{ guess: "RBGC", feedback: { black: 1, white: 2 } }]);
  await expect.poll(stream.last).toEqual(await api.look(guest));

  expect((await api.call(`/${host.id}/record`, host.token)).status).toBe(409);
  await api.move(guest, 2, guess("RGYB"));
  await api.move(guest, 3, set("MCWP"));
  expect((await api.move(host, 4, guess("MCWP"))).body.status).toEqual({
    over: true,
    winners: [0],
  });
  expect((await api.call(`/${host.id}/record`, guest.token)).body).toMatchObject({
    format: 1,
    meta: { seat: 1 },
  });

  const [second, first] = [await api.post(guest, "rematch"), await api.post(host, "rematch")];
  expect([second.body.seat, first.body.seat, first.body.id]).toEqual([0, 1, second.body.id]);
  expect((await api.post(host, "rematch")).body).toEqual(first.body);
});

describe("bad requests", () => {
  const order = (changes) => ({ game: "mastermind", name: "host", ...changes });

  it.each([
    ["{", 400, /not JSON/],
    ["[]", 400, /not a valid/],
    [order({ name: undefined }), 400, /"name"/],
    [order({ name: " \u200b " }), 400, /1 to 32/],
    [order({ name: "x".repeat(33) }), 400, /1 to 32/],
    [order({ game: "constructor" }), 400, /no game called/],
    [order({ seats: 3 }), 400, /2 seats/],
    [order({ rules: { pegs: 50 } }), 400, /2 to 10/],
    [order({ rules: { games: 100 } }), 400, /at most 20/],
    [order({ game: "minesweeper", rules: { size: 1000 } }), 400, /2,500 cells/],
    [order({ game: "okey", seats: 5 }), 400, /2 to 4/],
    [order({ name: "x".repeat(20_000) }), 413, /at most/],
  ])("%j gets %i", async (body, status, reason) => {
    const answer = await (await openServer()).call("", undefined, body);
    expect(answer).toMatchObject({ status, body: { error: expect.stringMatching(reason) } });
  });

  it("is refused in words, with a code, and with the words as data", async () => {
    const { body } = await (await openServer()).call("", undefined, order({ name: "" }));
    expect(body).toEqual({
      error: "A name must have from 1 to 32 characters.",
      code: "bad-request",
      message: { code: "tables-refusals.badLength", params: { subject: "name", most: 32 } },
    });
  });

  it("needs a table, a route and this table's token", async () => {
    const api = await openServer();
    const [[host, guest], [stranger]] = [await api.table(), await api.table()];
    expect((await api.call(`/${"a".repeat(22)}`)).status).toBe(404);
    expect((await api.call(`/${host.id}/nothing`)).status).toBe(404);
    expect((await api.call(`/${host.id}/moves`)).status).toBe(405);
    expect((await api.move({ id: host.id }, 0, set("RGYB"))).status).toBe(401);
    expect((await api.move({ ...stranger, id: host.id }, 0, set("RGYB"))).status).toBe(401);
    expect((await api.call(`/${host.id}?token=${host.token}`)).body.seat).toBeNull();
    expect((await api.move(host, 0, { type: "keep" })).status).toBe(422);
    expect((await api.post(guest, "bots")).status).toBe(403);
  });

  it("lets no control character through in a name or a message", async () => {
    const api = await openServer();
    const [host] = await api.table({ name: " <b>a\x1b[2J\n\u202eb " });
    const { body } = await api.post(host, "chat", { text: "\x1b]0;x\x07 \u009b hi" });
    expect(body.seats[0].name).toBe("<b>a�[2J �b");
    expect(body.chat[0].text).toBe("�]0;x� � hi");
  });
});

describe("limits", () => {
  const twice = { most: 2, seconds: 60 };

  it("answer 429 with a time to wait", async () => {
    const api = await openServer(undefined, { tablesPerAddress: twice, chatPerSeat: twice });
    const [host, guest] = await api.table();
    await api.table();
    const refused = await api.call("", undefined, { game: "okey", name: "host" });
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
    const statuses = [];
    for (const seat of [host, host, host, guest])
      statuses.push((await api.post(seat, "chat", { text: "hi" })).status);
    expect(statuses).toEqual([200, 200, 429, 200]);
  });

  it("free a stream's place when it closes, and keep the players' places from spectators", async () => {
    const api = await openServer(undefined, { streamsPerTable: 1 });
    const [host] = await api.table();
    const first = await api.listen({ id: host.id });
    expect((await api.listen({ id: host.id })).status).toBe(429);
    expect((await api.listen(host)).status).toBe(200);
    first.close();
    await expect.poll(async () => (await api.listen({ id: host.id })).status).toBe(200);
  });

  it("expire an idle table, and end its streams", async () => {
    const api = await openServer(undefined, { sweepSeconds: 0.05 });
    const [host] = await api.table();
    const stream = await api.listen(host);
    skipSeconds(7 * 86_400 + 1);
    await stream.ended;
    expect((await api.call(`/${host.id}`)).status).toBe(404);
  });
});
