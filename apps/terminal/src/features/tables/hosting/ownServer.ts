// The server that "Host a table" runs. It has a database and a port of its own, so that it never
// meets `pegbox serve`, and it takes the same port next time, so that links go on working.
import { fork } from "node:child_process";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { readerOf } from "@pegbox/core";
import { m, t } from "@pegbox/messages/terminal-hosting";
import { definePreference, type Store } from "@pegbox/play";
import { moveCredentials, type TableAddress } from "@pegbox/tables/client";
import * as z from "zod/mini";
import { dataFolder } from "../../../frame/dataFolder.ts";
import { beforeLeaving, reject } from "../../../frame/exit.ts";
import { webProgram } from "./webApp.ts";

const LOOPBACK = "127.0.0.1";
const ANY_PORT = 0;
const PATIENCE_MS = 4000;

const lastAddress = definePreference<string | null>(
  "own-server",
  readerOf(m.address(), z.url()),
  null,
);

interface Child {
  readonly port: number;
  stop(): Promise<void>;
}

let running: (Child & { readonly address: string; readonly shared: boolean }) | undefined;

/** This computer's address on the local network. Virtual networks mostly have the later kinds. */
export function networkAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? address : []));
  return [/^192\.168\./, /^10\./, /^(?!169\.254\.)/]
    .flatMap((kind) => addresses.filter((address) => kind.test(address)))
    .at(0);
}

/** Where the server was last, which is where the player's seats at it point. */
export function ownServerAddress(store: Store): Promise<string | null> {
  return lastAddress.recall(store);
}

/** The server's address, if there is nothing to ask: it lets friends in, or another window runs it. */
export async function settledServer(store: Store): Promise<string | undefined> {
  if (running !== undefined) return running.shared ? running.address : undefined;
  const last = await lastAddress.recall(store);
  return last !== null && (await isHealthy(Number(new URL(last).port))) ? last : undefined;
}

/** Starts the server, for the network at `sharedAt` or else for this computer. Returns its address. */
export async function startOwnServer(store: Store, sharedAt: string | undefined): Promise<string> {
  const shared = sharedAt !== undefined;
  const settled = running?.shared === shared ? running.address : await settledServer(store);
  if (settled !== undefined) return settled;
  await running?.stop();
  const last = await lastAddress.recall(store);
  const program = await webProgram("child");
  const start = (port: number): Promise<Child> =>
    startChild(program, shared ? "0.0.0.0" : LOOPBACK, port);
  const child = await start(last === null ? ANY_PORT : Number(new URL(last).port)).catch(() =>
    start(ANY_PORT),
  );
  const address = `http://${sharedAt ?? LOOPBACK}:${child.port}`;
  running = { ...child, address, shared };
  if (last !== null && last !== address) await moveCredentials(store, last, address);
  await lastAddress.remember(store, address);
  return address;
}

/** What the lobby says of a table that this process serves, and null of any other. */
export function describeOwnServer({ server }: TableAddress): string | null {
  return running?.address === server ? t.closesOnLeaving({ shared: running.shared }) : null;
}

async function startChild(program: string, host: string, port: number): Promise<Child> {
  const child = fork(program, {
    env: {
      ...process.env,
      HOST: host,
      PORT: `${port}`,
      PEGBOX_HOME: join(dataFolder(), "hosting"),
      DATABASE_URL: "",
      PEGBOX_BEHIND_PROXY: "",
      PEGBOX_LOG: "silent",
    },
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const ended = once(child, "exit").then(([code]) => {
    if (running?.stop === stop) running = undefined;
    forget();
    return [{ problem: t.ended({ code: `${code}` }) }];
  });
  async function stop(): Promise<void> {
    child.kill();
    await ended;
  }
  const forget = beforeLeaving(stop);
  const [report]: { port?: number; problem?: string }[] = await Promise.race([
    once(child, "message"),
    ended,
  ]);
  if (report?.port !== undefined && (await isHealthy(report.port)))
    return { port: report.port, stop };
  await stop();
  reject(m.cannotStart({ why: report?.problem ?? m.noDatabase() }));
}

function isHealthy(port: number): Promise<boolean> {
  const request = { method: "HEAD", signal: AbortSignal.timeout(PATIENCE_MS) };
  return fetch(`http://${LOOPBACK}:${port}/api/health`, request).then(
    ({ ok }) => ok,
    () => false,
  );
}
