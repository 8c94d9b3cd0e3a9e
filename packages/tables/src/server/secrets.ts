import { createHash, randomBytes } from "node:crypto";

/**
 * 128 bits: whoever has the id may sit down or watch. It follows one way from the host's token, so
 * that hosting again with that token finds the same table.
 */
export function tableIdOf(token: string): string {
  const digest = createHash("sha256").update(`table ${token}`).digest();
  // A leading dash would make the id look like a flag on a command line.
  return digest.toString("base64url", 0, 16).replace(/^-/, "_");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are random and long, so a plain hash is as hard to reverse as a slow one. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
