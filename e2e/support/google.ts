import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { afterAll, beforeAll } from "vitest";
import { freePort } from "../../src/server/testing/ports.ts";

const FORM = `<!doctype html><title>Stand-in</title><form method="post">
  <label>Account <input name="account"></label>
  <button>Allow</button> <button name="deny" value="yes">Deny</button></form>`;

/** A real OpenID provider on loopback, in Google's place. An account's name is its email. */
export function useGoogle() {
  const google = { isTokenEndpointDown: false, requests: [], settings: undefined };
  const server = createServer();

  async function ask(provider, request, response) {
    if (request.method === "GET") return response.setHeader("content-type", "text/html").end(FORM);
    const form = new URLSearchParams(await text(request));
    if (form.has("deny"))
      return provider.interactionFinished(request, response, { error: "access_denied" });
    const accountId = form.get("account");
    const grant = new provider.Grant({ accountId, clientId: "bedside" });
    grant.addOIDCScope("openid email profile");
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const [issuer, port] = [`http://127.0.0.1:${server.address().port}`, await freePort()];
    const site = `http://127.0.0.1:${port}`;
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: "bedside",
          client_secret: "secret",
          redirect_uris: [`${site}/api/oauth/callback`],
          token_endpoint_auth_method: "client_secret_post",
        },
      ],
      jwks: {
        keys: [
          generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" }),
        ],
      },
      pkce: { required: () => true },
      claims: { email: ["email", "email_verified"], profile: ["name"] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_context, id) => ({
        accountId: id,
        claims: () => ({
          sub: id,
          email: id,
          email_verified: !id.startsWith("unverified"),
          name: "Gia Lopez",
        }),
      }),
    });
    const serve = provider.callback();
    server.on("request", (request, response) => {
      google.requests.push(new URL(request.url, issuer));
      if (request.url === "/token" && google.isTokenEndpointDown) response.writeHead(503).end();
      else if (request.url.startsWith("/interaction/")) ask(provider, request, response);
      else serve(request, response);
    });
    google.settings = {
      PORT: String(port),
      PUBLIC_URL: site,
      GOOGLE_ISSUER: issuer,
      GOOGLE_CLIENT_ID: "bedside",
      GOOGLE_CLIENT_SECRET: "secret",
    };
  });
  afterAll(() => server.close().closeAllConnections());
  return google;
}
