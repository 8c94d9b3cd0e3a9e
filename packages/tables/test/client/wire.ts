import { unwrap } from "@pegbox/core";
import { createMemoryStore, until } from "@pegbox/play";
import { onTestFinished, vi } from "vitest";
import { connectToTable, hostTable, joinTable, matchAtTable } from "../../src/client/index.ts";
import { set } from "../support/api.ts";
import { newDatabase, openServer } from "../support/servers.ts";

export const SERVER = "http://pegbox.test";
export const REQUEST = { game: "mastermind", name: "host", rules: { games: 1 } };

const realFetch = fetch;

export function stubFetch(answer) {
  vi.stubGlobal("fetch", answer);
  onTestFinished(() => void vi.unstubAllGlobals());
}

/** A real server, behind a wire that loses the requests or the answers that match a pattern. */
export async function openWire() {
  const database = await newDatabase();
  const wire = { api: await openServer(database), database, requestsLost: null, answersLost: null };
  stubFetch(async (url, init) => {
    // The test's own calls go straight to the server.
    if (!url.startsWith(SERVER)) return realFetch(url, init);
    if (wire.requestsLost?.test(url)) throw new TypeError("fetch failed");
    const lost = wire.answersLost?.test(url);
    const response = await realFetch(url.replace(SERVER, wire.api.url), init);
    if (lost) throw new TypeError("fetch failed");
    return response;
  });
  return wire;
}

export async function connection(store, place) {
  const opened = connectToTable(store, place);
  onTestFinished(opened.close);
  await until(opened, ({ line }) => line !== "connecting");
  return opened;
}

/** A host and a guest, each on a device of their own. */
export async function seatTwo(order = {}) {
  const wire = await openWire();
  const stores = [createMemoryStore(), createMemoryStore()];
  const host = unwrap(await hostTable(stores[0], SERVER, { ...REQUEST, ...order }));
  const credentials = [host, unwrap(await joinTable(stores[1], host, "guest"))];
  const connections = await Promise.all(
    credentials.map((credential, at) => connection(stores[at], credential)),
  );
  return { wire, stores, credentials, connections, address: connections[0].address };
}

/** The host has set RGYB, and the guest is to guess. */
export async function setUpTable(order = {}) {
  const seated = await seatTwo(order);
  const [setter, breaker] = seated.connections.map((opened) => matchAtTable(opened));
  unwrap(await setter.send(set("RGYB")));
  await breaker.settled();
  return { ...seated, breaker };
}
