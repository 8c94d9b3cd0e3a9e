import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { serveTables } from "./serveTables.ts";
import type { Settings } from "./settings.ts";

export interface RunningServer {
  readonly url: string;
  readonly port: number;
  /** Ends the streams, lets the tables' requests finish, and closes the database. */
  close(): Promise<void>;
}

/** Gives `/api` to the tables, and all else to `servePage`. */
export async function serve(
  settings: Settings,
  servePage: RequestListener,
): Promise<RunningServer> {
  const { host } = settings;
  const server = createServer();
  await once(server.listen(settings.port, host), "listening");
  const tables = serveTables(settings);
  server.on("request", (request, response) => {
    if (request.url?.startsWith("/api/")) tables.handle(request, response);
    else servePage(request, response);
  });
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${port}`,
    port,
    close() {
      server.close();
      return tables.close();
    },
  };
}

export function closeOnSignal(server: RunningServer): void {
  const stop = (): void => void server.close().then(() => process.exit(0));
  process.on("SIGTERM", stop).on("SIGINT", stop);
}
