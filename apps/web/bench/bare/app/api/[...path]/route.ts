// The least that a table could do, in the same framework: store one row, then tell the streams.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import Database from "libsql";

export const dynamic = "force-dynamic";

const streams = new Map<string, Set<ReadableStreamDefaultController>>();
const encoder = new TextEncoder();
let insert: ReturnType<Database.Database["prepare"]> | undefined;

function store(id: string, body: string): void {
  if (insert === undefined) {
    const database = new Database(
      join(/* turbopackIgnore: true */ process.env.PEGBOX_HOME ?? "", "bare.sqlite"),
    );
    database.exec(
      "pragma journal_mode = wal; pragma synchronous = full; create table moves (id, body)",
    );
    insert = database.prepare("insert into moves values (?, ?)");
  }
  insert.run([id, body]);
}

export async function POST(request: Request): Promise<Response> {
  const [, , , id = randomUUID(), route] = new URL(request.url).pathname.split("/");
  const body = await request.text();
  if (route !== "moves") return Response.json({ id, token: "none" });
  store(id, body);
  const news = JSON.stringify({ moves: JSON.parse(body).after + 1 });
  for (const stream of streams.get(id) ?? []) stream.enqueue(encoder.encode(`data: ${news}\n\n`));
  return new Response(news);
}

export function GET(request: Request): Response {
  const [, , , id] = new URL(request.url).pathname.split("/");
  if (id === undefined) return Response.json({ ok: true });
  const body = new ReadableStream({
    start(stream) {
      streams.set(id, (streams.get(id) ?? new Set()).add(stream));
      stream.enqueue(encoder.encode('data: {"moves":0}\n\n'));
    },
  });
  return new Response(body, {
    headers: { "content-type": "text/event-stream", "cache-control": "no-transform" },
  });
}
