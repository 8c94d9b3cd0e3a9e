import { unwrap } from "@pegbox/core";
import { createMemoryStore } from "@pegbox/play";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  findCredential,
  formatLink,
  lookAtTable,
  parseLink,
  parseServer,
  secureAddressOf,
} from "../../src/client/index.ts";
import golden from "../golden/ticket-1.json" with { type: "json" };
import { SERVER, stubFetch } from "./wire.ts";

describe("links", () => {
  const id = golden.id;
  const address = { server: golden.server, id };

  it.each([
    `<${formatLink(address)}>`,
    ` "${formatLink(address)}".\r\n`,
    `192.168.1.20:3000/table/${id}/?from=chat#x`,
  ])("reads %j", (text) => expect(unwrap(parseLink(text))).toEqual(address));

  it("names a cut-off id, and takes only http and https", () => {
    expect(parseLink(formatLink(address).slice(0, -3)).error.reason).toMatch(/cut off/);
    expect(parseServer("file:///etc").ok).toBe(false);
  });

  it("never throws, and reads back what it reads", () => {
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.webUrl().map((url) => `${new URL(url).origin}/table/${id}`),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const link = parseLink(text);
        if (link.ok) expect(parseLink(formatLink(link.value))).toEqual(link);
      }),
      { seed: 1 },
    );
  });

  it("finds a credential of format 1, for its own server only", async () => {
    const store = createMemoryStore();
    await store.write("tables", `${id}-0`, JSON.stringify(golden));
    expect(await findCredential(store, address)).toMatchObject({ token: "golden-token" });
    expect(await findCredential(store, { id, server: SERVER })).toBeUndefined();
  });
});

describe("a redirect", () => {
  const place = { server: SERVER, id: golden.id, token: "secret" };

  function redirectTo(origin: string) {
    const asked = [];
    stubFetch(async (url, { headers, redirect }) => {
      expect(redirect).toBe("manual");
      asked.push([new URL(url).origin, headers.authorization]);
      return url.startsWith(`${SERVER}/`)
        ? Response.redirect(url.replace(SERVER, origin), 301)
        : Response.json({ id: golden.id });
    });
    return asked;
  }

  it("is followed to https on the same host", async () => {
    const asked = redirectTo("https://pegbox.test");
    expect(unwrap(await lookAtTable(place)).id).toBe(golden.id);
    expect(asked.at(-1)).toEqual(["https://pegbox.test", "Bearer secret"]);
  });

  it("is found out with no token, so that a new seat never uses http", async () => {
    const asked = redirectTo("https://pegbox.test:8443");
    expect(unwrap(await secureAddressOf(SERVER))).toBe("https://pegbox.test:8443");
    expect(asked).toEqual([[SERVER, undefined]]);
  });

  it.each(["https://other.test", "https://pegbox.test.other.test", "http://pegbox.test:8080"])(
    "to %s is named, and not followed",
    async (origin) => {
      const asked = redirectTo(origin);
      expect((await lookAtTable(place)).error.reason).toContain(`redirects to ${origin}.`);
      expect(unwrap(await secureAddressOf(SERVER))).toBe(SERVER);
      expect(asked.map(([to]) => to)).toEqual([SERVER, SERVER]);
    },
  );
});
