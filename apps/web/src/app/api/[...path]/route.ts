import { shared } from "../../../server/handler.ts";

export const dynamic = "force-dynamic";

async function handle(request: Request): Promise<Response> {
  if (shared.pegboxTables === undefined) throw new Error("The table server was not started");
  return shared.pegboxTables(request);
}

export { handle as GET, handle as POST };
