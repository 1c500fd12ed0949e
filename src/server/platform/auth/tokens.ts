import { randomBytes } from "node:crypto";
import { sha256 } from "../hash.ts";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Only the hash is stored, so a copy of the database signs nobody in. */
export function hashToken(token: string): string {
  return sha256(token);
}
