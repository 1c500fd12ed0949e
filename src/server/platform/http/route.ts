import contentDisposition from "content-disposition";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import {
  endpoints,
  errorReply,
  type Api,
  type Call,
  type Download,
  type Endpoint,
  type Received,
  type Reply,
} from "#contract";
import type { Learner } from "../auth/sessions.ts";
import { FILE_TYPE, requireFile } from "./validation.ts";

type Context<C extends Call> = Received<C> & {
  learner: Api[C] extends { access: "public" } ? Learner | undefined : Learner;
  request: FastifyRequest;
  reply: FastifyReply;
};

const fileOf = (types: readonly string[]): object => ({
  description: "A file",
  content: Object.fromEntries(types.map((type) => [type, { schema: z.string() }])),
});

function sendFile(reply: FastifyReply, { name, type, body }: Download): FastifyReply {
  // A name may be a user's own text, and no file system takes these marks.
  const disposition = contentDisposition(
    name.replace(/[\\/:*?"<>|\p{Cc}\p{Cs}]+/gu, " ").replace(/ +/g, " "),
  );
  return reply.type(type).header("content-disposition", disposition).send(Buffer.from(body));
}

/** Serves one call of the contract, which says who may make it and what goes in and out. */
export function route<C extends Call>(
  app: FastifyInstance,
  call: C,
  handle: (context: Context<C>) => Reply<C> | Promise<Reply<C>>,
): void {
  const endpoint: Endpoint = endpoints[call];
  const [method = "", url = ""] = call.split(" ");
  const { summary, access = "learner", status = 200, uploadLimit, produces } = endpoint;
  app.route({
    method,
    url,
    config: { access },
    ...(uploadLimit && { bodyLimit: uploadLimit, preValidation: requireFile }),
    schema: {
      summary: access === "admin" ? `${summary} (admins only)` : summary,
      tags: url.split("/").slice(1, 2),
      security: access === "public" ? [] : [{ cookie: [] }, { bearer: [] }],
      ...(endpoint.params && { params: endpoint.params }),
      ...(endpoint.query && { querystring: endpoint.query }),
      ...(endpoint.body && { body: endpoint.body }),
      ...(uploadLimit && { consumes: [FILE_TYPE] }),
      response: { [status]: produces ? fileOf(produces) : endpoint.reply, "4xx": errorReply },
    },
    handler: async (request, reply) => {
      const { params, query, body, learner } = request;
      // The validator and the access guard have run, so the parts are what the contract says.
      const result = await handle({ params, query, body, learner, request, reply } as Context<C>);
      return produces ? sendFile(reply, result as Download) : reply.status(status).send(result);
    },
  });
}
