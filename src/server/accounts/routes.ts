import type { FastifyInstance } from "fastify";
import { networkOf, route, sessionTokenOf, type Config, type Sessions } from "#server/platform";
import type { Admins } from "./admins.ts";
import type { Door } from "./door.ts";
import type { Passwords } from "./passwords.ts";
import type { Accounts } from "./service.ts";

interface Services {
  accounts: Accounts;
  admins: Admins;
  passwords: Passwords;
  sessions: Sessions;
  door: Door;
  config: Config;
}

function signInRoutes(api: FastifyInstance, { accounts, sessions, door, config }: Services): void {
  route(api, "GET /auth/options", () => ({
    minPasswordLength: config.minPasswordLength,
    google: config.google !== undefined,
    mail: config.mail !== undefined,
  }));

  route(api, "POST /auth/register", async ({ body, request, reply }) =>
    door.enter(await accounts.register(body, networkOf(request)), reply),
  );

  route(api, "POST /auth/login", async ({ body, request, reply }) =>
    door.enter(await accounts.logIn(body, networkOf(request)), reply),
  );

  for (const call of ["POST /auth/logout", "POST /oauth/logout"] as const) {
    route(api, call, async ({ reply }) => {
      await door.leave(reply);
      return { success: true };
    });
  }

  route(api, "POST /auth/logout-others", async ({ learner, request }) => {
    await sessions.closeOthers(learner.id, sessionTokenOf(request) ?? "");
    return { success: true };
  });
}

function passwordRoutes(api: FastifyInstance, { accounts, passwords, door }: Services): void {
  route(api, "PUT /auth/password", async ({ learner, body, reply }) => {
    await passwords.change(learner.id, body);
    return door.enter(await accounts.profile(learner.id), reply);
  });

  route(api, "POST /auth/forgot-password", async ({ body, request }) => {
    await passwords.forgot(body.email, networkOf(request));
    return { success: true };
  });

  route(api, "POST /auth/reset-password", async ({ body, reply }) =>
    door.enter(await accounts.profile(await passwords.reset(body.token, body.password)), reply),
  );
}

function profileRoutes(api: FastifyInstance, { accounts, door }: Services): void {
  route(api, "GET /oauth/verify", async ({ learner }) => ({
    user: await accounts.profile(learner.id),
  }));

  route(api, "GET /oauth/profile", ({ learner }) => accounts.profile(learner.id));

  route(api, "PUT /oauth/profile", async ({ learner, body }) => ({
    user: await accounts.update(learner.id, body),
  }));

  route(api, "GET /oauth/data", ({ learner }) => accounts.exportData(learner.id));

  route(api, "DELETE /oauth/account", async ({ learner, reply }) => {
    await accounts.remove(learner.id);
    await door.leave(reply);
    return { success: true };
  });
}

function adminRoutes(api: FastifyInstance, { accounts, admins }: Services): void {
  route(api, "POST /auth/claim-admin", async ({ learner, body }) => {
    await admins.claim(learner.id, body.token);
    return { user: await accounts.profile(learner.id) };
  });

  route(api, "GET /admin/users", ({ query }) => admins.list(query));

  route(api, "POST /admin/users/:id/password-link", async ({ learner, params, request }) => {
    const path = await admins.passwordLink(params.id);
    request.log.warn({ by: learner.id, userId: params.id }, "A password link was made");
    return { path };
  });

  route(api, "PUT /admin/users/:id/role", async ({ learner, params, body, request }) => {
    await admins.setRole(params.id, body.role);
    request.log.warn({ by: learner.id, userId: params.id, role: body.role }, "A role was changed");
    return { user: await accounts.profile(params.id) };
  });
}

export function accountRoutes(api: FastifyInstance, services: Services): void {
  for (const add of [signInRoutes, passwordRoutes, profileRoutes, adminRoutes]) add(api, services);
}
