import { type Reader, type Result, readerOf } from "@pegbox/core";
import type { Store } from "@pegbox/play";
import * as z from "zod/mini";
import { type Admission, TABLE_ID, type TableNews } from "../protocol.ts";
import type { Venue } from "./link.ts";
import { ask } from "./request.ts";

const SHELF = "tables";
const SCREENS = "tables/screens";
const CHAT = "tables/chat";
const TICKET_FORMAT = 1;
const CHAT_FORMAT = 1;

/** A seat at a table, as kept on the player's own device. There are no accounts: this is all. */
export interface Ticket extends Venue, Admission {
  readonly name: string;
  /** The match has been put in the history once. If it is not there now, it was deleted. */
  readonly filed?: boolean | undefined;
}

const readTicket: Reader<Ticket> = readerOf(
  "ticket",
  z.object({
    server: z.string(),
    id: z.string().check(z.regex(TABLE_ID)),
    seat: z.int(),
    name: z.string(),
    token: z.string().check(z.regex(/^[\w-]+$/)),
    filed: z.optional(z.boolean()),
  }),
);

/** Without storage the seat still lasts as long as the screen that holds the ticket. */
export async function saveTicket(store: Store, data: unknown): Promise<Result<Ticket>> {
  const ticket = readTicket(data);
  if (!ticket.ok) return ticket;
  const text = JSON.stringify({ format: TICKET_FORMAT, ...ticket.value });
  await store.write(SHELF, keyOf(ticket.value), text).catch(() => {});
  return ticket;
}

/** The ticket for a table, and only for the server that gave it: a token goes to no other. */
export async function findTicket(
  store: Store,
  { server, id }: Venue,
  name?: string,
): Promise<Ticket | undefined> {
  const tickets = (await allTickets(store)).filter(
    (ticket) => ticket.server === server && ticket.id === id,
  );
  return tickets.find((ticket) => name === undefined || ticket.name === name);
}

/** Two people may share a device, so a table may have a ticket for each of its seats. */
function keyOf({ id, seat }: Ticket): string {
  return `${id}-${seat}`;
}

async function ticketUnder(store: Store, key: string): Promise<Ticket | null> {
  try {
    const data = JSON.parse((await store.read(SHELF, key)) ?? "{}");
    const ticket = readTicket(data);
    return data.format === TICKET_FORMAT && ticket.ok ? ticket.value : null;
  } catch {
    return null;
  }
}

/** As stored now: another window may have filed the match since this ticket was read. */
export async function isFiled(store: Store, ticket: Ticket): Promise<boolean> {
  return (await ticketUnder(store, keyOf(ticket)))?.filed === true;
}

/** The latest first. */
export async function allTickets(store: Store): Promise<Ticket[]> {
  const entries = await store.list(SHELF).catch(() => []);
  entries.sort((a, b) => b.writtenAt - a.writtenAt);
  const tickets = await Promise.all(entries.map(({ key }) => ticketUnder(store, key)));
  return tickets.filter((ticket) => ticket !== null);
}

export async function discardTicket(store: Store, ticket: Ticket): Promise<void> {
  await Promise.allSettled(
    [SHELF, SCREENS, CHAT].map((shelf) => store.remove(shelf, keyOf(ticket))),
  );
}

/** What a game's screen keeps for itself at this seat, such as the order of a rack. It may be lost. */
export function screenStateAt(
  store: Store,
  ticket: Ticket,
): { recall(): Promise<unknown>; keep(state: unknown): void } {
  let writing = Promise.resolve();
  let waiting: unknown;
  return {
    recall: () =>
      store
        .read(SCREENS, keyOf(ticket))
        .then((text) => JSON.parse(text ?? "null"))
        .catch(() => null),
    keep(state) {
      waiting = state;
      // In order, and only the newest of those that wait.
      writing = writing
        .then(() =>
          waiting === state
            ? store.write(SCREENS, keyOf(ticket), JSON.stringify(state))
            : undefined,
        )
        .catch(() => {});
    },
  };
}

/** The number of the last chat line that this seat has seen. It may be lost. */
export async function recallChatRead(store: Store, ticket: Ticket): Promise<number> {
  try {
    const { format, read } = JSON.parse((await store.read(CHAT, keyOf(ticket))) ?? "{}");
    return format === CHAT_FORMAT && Number.isInteger(read) ? read : 0;
  } catch {
    return 0;
  }
}

export async function keepChatRead(store: Store, ticket: Ticket, read: number): Promise<void> {
  const text = JSON.stringify({ format: CHAT_FORMAT, read });
  await store.write(CHAT, keyOf(ticket), text).catch(() => {});
}

/** Asks once, without counting as connected. */
export function lookAtTable(
  place: Venue & { readonly token?: string },
  signal?: AbortSignal,
): Promise<Result<TableNews>> {
  return ask({ ...place, path: `/${place.id}` }, signal);
}
