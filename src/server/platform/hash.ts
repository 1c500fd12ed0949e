import { createHash } from "node:crypto";

/** Stored fingerprints are made with this, so it must never change. */
export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");
