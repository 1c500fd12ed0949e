import type { z } from "zod";

export type Access = "public" | "learner" | "admin";

export interface Endpoint {
  summary: string;
  /** Left out, the call needs a signed-in learner. */
  access?: Access;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body is a file's bytes, of at most this many. */
  uploadLimit?: number;
  /** The reply is a `Download`, of one of these media types. */
  produces?: readonly string[];
  reply: z.ZodType;
  /** The status of a good reply, where it is not 200. */
  status?: number;
}

/** Keyed by method and path, without the `/api` in front: `"GET /quiz/results/:id"`. */
export type Endpoints = Record<`${"GET" | "POST" | "PUT" | "DELETE"} /${string}`, Endpoint>;
