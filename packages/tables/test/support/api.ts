import { createParser } from "eventsource-parser";

/** The routes as a script would call them. `bytes` gathers every body that each token was sent. */
export function apiAt(origin: string) {
  const bytes = new Map<string | undefined, string>();
  const note = (token, text) => bytes.set(token, `${bytes.get(token) ?? ""}\n${text}`);
  const request = (path, token, body?, signal?) =>
    fetch(`${origin}/api/tables${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
      signal,
    });

  async function call(path: string, token?: string, body?: object | string) {
    const response = await request(path, token, body);
    const text = await response.text();
    note(token, text);
    return { status: response.status, headers: response.headers, body: JSON.parse(text) };
  }

  const post = (seat, route, body = {}) => call(`/${seat.id}/${route}`, seat.token, body);

  return {
    bytes,
    call,
    post,
    look: async (seat) => (await call(`/${seat.id}`, seat.token)).body,
    move: (seat, after, move) => post(seat, "moves", { after, move }),
    /** Makes a table and seats people at it. Returns their seats. */
    async table(order = {}, people = 2) {
      const host = (await call("", undefined, { game: "mastermind", name: "host", ...order })).body;
      const seats = [host];
      while (seats.length < people) {
        seats.push(
          (await call(`/${host.id}/seats`, undefined, { name: `guest ${seats.length}` })).body,
        );
      }
      return seats;
    },
    async listen(seat, query = "") {
      const stop = new AbortController();
      const response = await request(
        `/${seat.id}/events${query}`,
        seat.token,
        undefined,
        stop.signal,
      );
      const events = [];
      const parser = createParser({
        onEvent: ({ event, data }) => events.push(event ?? JSON.parse(data)),
      });
      const ended = (async () => {
        for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
          note(seat.token, text);
          parser.feed(text);
        }
      })().catch(() => {});
      return {
        status: response.status,
        events,
        ended,
        last: () => events.at(-1),
        close: () => stop.abort(),
      };
    },
  };
}

export const set = (code: string) => ({ type: "set", code });
export const guess = (code: string) => ({ type: "guess", code });
