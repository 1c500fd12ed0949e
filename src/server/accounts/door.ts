import type { FastifyReply } from "fastify";
import type { User } from "#contract";
import { sessionCookie, sessionTokenOf, type Config, type Sessions } from "#server/platform";

/** Every way of signing in or out passes through here. */
export interface Door {
  /** With a new session, in place of any that the browser had. */
  enter(user: User, reply: FastifyReply): Promise<{ user: User }>;
  leave(reply: FastifyReply): Promise<void>;
}

export function createDoor(sessions: Sessions, config: Config): Door {
  const cookie = sessionCookie(config);
  async function closeSession({ request }: FastifyReply): Promise<void> {
    const token = sessionTokenOf(request);
    if (token) await sessions.close(token);
  }
  return {
    async enter(user, reply) {
      await closeSession(reply);
      cookie.set(reply, await sessions.open(user._id));
      reply.log.info({ userId: user._id }, "Signed in");
      return { user };
    },
    async leave(reply) {
      await closeSession(reply);
      cookie.clear(reply);
    },
  };
}
