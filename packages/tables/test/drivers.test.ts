import { expect, it, vi } from "vitest";
import { DATABASES, newDatabase, openServer } from "./support/servers.ts";

vi.mock("libsql", () => {
  throw new Error("Cannot find module '@libsql/win32-arm64-msvc'");
});

it("says what to do where SQLite's driver does not load", async () => {
  await expect(openServer()).rejects.toThrow(/SQLite's driver does not load.*DATABASE_URL/);
});

it.runIf(DATABASES.includes("postgres"))("serves from PostgreSQL there", async () => {
  const api = await openServer(await newDatabase("postgres"));
  expect((await api.table())[1].seat).toBe(1);
});
