import { createHash, randomBytes } from "node:crypto";

/** 128 bits: whoever has the id may sit down or watch. */
export function newTableId(): string {
  // A leading dash would make the id look like a flag on a command line.
  const id = randomBytes(16).toString("base64url");
  return id.startsWith("-") ? newTableId() : id;
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are random and long, so a plain hash is as hard to reverse as a slow one. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
