import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import Fastify, { type FastifyInstance } from "fastify";
import { serializerCompiler } from "fastify-type-provider-zod";
import { usesHttps, type Config } from "../config.ts";
import { handleError } from "./error-handler.ts";
import { guardApi, type Guards } from "./guards.ts";
import { loggingFor, logRequests } from "./logging.ts";
import { serveOpenApi } from "./openapi.ts";
import { servePages } from "./pages.ts";
import { rewriteRootPaths } from "./root-paths.ts";
import { acceptBodies, validatorCompiler } from "./validation.ts";

const BODY_LIMIT_BYTES = 1024 * 1024;
/** Less than this arrives in one round trip anyway. */
const COMPRESS_FROM_BYTES = 4096;
/** Long enough for the largest file on a slow line. */
const REQUEST_TIMEOUT_MS = 300_000;

async function setSecurityHeaders(app: FastifyInstance, config: Config): Promise<void> {
  const https = usesHttps(config);
  await app.register(helmet, {
    strictTransportSecurity: https,
    frameguard: { action: "deny" },
    contentSecurityPolicy: {
      directives: {
        imgSrc: ["'self'", "data:", ...(config.google ? ["https://*.googleusercontent.com"] : [])],
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        frameAncestors: ["'none'"],
        // Over plain http, as on a school's own network, an upgrade would break every request.
        upgradeInsecureRequests: https ? [] : null,
      },
    },
  });
}

/** A server with everything but the features: headers, errors, the pages and the API's docs. */
export async function createServer(config: Config): Promise<FastifyInstance> {
  const app = Fastify({
    ...loggingFor(config),
    requestTimeout: REQUEST_TIMEOUT_MS,
    // While it stops, a request on an open connection is still served. Fastify's own refusal has no message.
    return503OnClosing: false,
    bodyLimit: BODY_LIMIT_BYTES,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    rewriteUrl: rewriteRootPaths,
    frameworkErrors: handleError,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(handleError);
  acceptBodies(app);
  logRequests(app);
  // Outside the guards, so that it never waits for the database.
  app.get("/api/live", { schema: { hide: true } }, () => ({ success: true }));
  await setSecurityHeaders(app, config);
  await app.register(cookie);
  await serveOpenApi(app);
  await servePages(app);
  return app;
}

/** Runs `addRoutes` in a scope under /api, behind the guards. */
export async function registerApi(
  app: FastifyInstance,
  guards: Guards,
  addRoutes: (api: FastifyInstance) => void,
): Promise<void> {
  await app.register(
    async (api) => {
      await api.register(compress, {
        encodings: ["gzip"],
        threshold: COMPRESS_FROM_BYTES,
        globalDecompression: false,
      });
      await guardApi(api, guards);
      addRoutes(api);
    },
    { prefix: "/api" },
  );
}
