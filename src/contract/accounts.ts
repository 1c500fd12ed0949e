import { z } from "zod";
import type { Endpoints } from "./endpoint.ts";
import {
  count,
  download,
  email,
  id,
  instant,
  page,
  pageSize,
  pagination,
  success,
  text,
} from "./fields.ts";

const role = z.enum(["learner", "admin"]);

const user = z
  .object({
    _id: z.string(),
    email: z.string(),
    name: z.string(),
    role,
    isAdmin: z.boolean(),
    authMethod: z.enum(["local", "google"]),
    googleEmail: z.string().nullable().describe("Of the Google account that signs her in"),
    picture: z.string().nullable(),
    onLeaderboard: z.boolean(),
    createdAt: instant,
    lastLogin: instant,
  })
  .meta({ id: "User" });
export type User = z.infer<typeof user>;

const name = text(100).min(1);
const password = z.string().min(1).max(256);
const withUser = z.object({ user });

const logOut = { summary: "Log out", access: "public", reply: success } as const;

export const accountEndpoints = {
  "GET /auth/options": {
    summary: "How this site signs people in",
    access: "public",
    reply: z.object({ minPasswordLength: count, google: z.boolean(), mail: z.boolean() }),
  },
  "POST /auth/register": {
    summary: "Create an account and sign in",
    access: "public",
    body: z.object({ name, email, password }),
    reply: withUser,
    status: 201,
  },
  "POST /auth/login": {
    summary: "Log in",
    access: "public",
    body: z.object({ email, password }),
    reply: withUser,
  },
  "POST /auth/logout": logOut,
  "POST /oauth/logout": logOut,
  "POST /auth/logout-others": { summary: "Log out everywhere but here", reply: success },
  "PUT /auth/password": {
    summary: "Change the password. Every other session ends",
    body: z.object({ currentPassword: password, newPassword: password }),
    reply: withUser,
  },
  "POST /auth/forgot-password": {
    summary: "Mail a reset link, if the email has an account. The reply does not say",
    access: "public",
    body: z.object({ email }),
    reply: success,
  },
  "POST /auth/reset-password": {
    summary: "Set a new password with a link's token, and sign in. Every other session ends",
    access: "public",
    body: z.object({ token: text(200).min(1), password }),
    reply: withUser,
  },
  "POST /auth/claim-admin": {
    summary: "Become the first admin, with the token that the server prints at start-up",
    body: z.object({ token: text(200).min(1) }),
    reply: withUser,
  },
  "GET /oauth/verify": { summary: "Who is signed in", reply: withUser },
  "GET /oauth/profile": { summary: "Read the profile", reply: user },
  "PUT /oauth/profile": {
    summary: "Change the name, or join or leave the leaderboard",
    body: z
      .object({ name: name.optional(), onLeaderboard: z.boolean().optional() })
      .refine((changes) => Object.keys(changes).length > 0, {
        path: ["name"],
        error: "is required",
      }),
    reply: withUser,
  },
  "GET /oauth/data": {
    summary: "Download all her data",
    produces: ["application/json"],
    reply: download,
  },
  "DELETE /oauth/account": { summary: "Delete the account and all its data", reply: success },
  "POST /oauth/exchange-token": {
    summary: "Finish a Google sign-in. The token works once, in the browser that began it",
    access: "public",
    body: z.object({ tempToken: text(4096).min(1) }),
    reply: withUser,
  },
  "POST /oauth/google/link": {
    summary: "Begin to link Google to this account. Send the browser to `url`",
    body: z.object({ password }),
    reply: z.object({ url: z.string() }),
  },
  "POST /oauth/google/unlink": {
    summary: "Stop signing in with Google",
    body: z.object({ password }),
    reply: withUser,
  },
  "GET /admin/users": {
    summary: "List accounts by email",
    access: "admin",
    query: z.object({
      page,
      limit: pageSize(25),
      search: text(200).default(""),
      role: role.optional(),
    }),
    reply: z.object({ users: z.array(user), pagination }),
  },
  "POST /admin/users/:id/password-link": {
    summary: "Make a one-use link with which a learner chooses a new password. Not for admins",
    access: "admin",
    params: z.object({ id }),
    reply: z.object({ path: z.string() }),
  },
  "PUT /admin/users/:id/role": {
    summary: "Grant or revoke the admin role. The last admin keeps it",
    access: "admin",
    params: z.object({ id }),
    body: z.object({ role }),
    reply: withUser,
  },
} satisfies Endpoints;
