import type * as Oidc from "openid-client";
import { z } from "zod";
import { email } from "#contract";
import { isLoopback, type GoogleConfig } from "#server/platform";

export type GoogleErrorCode =
  | "access_denied"
  | "auth_failed"
  | "no_code"
  | "email_exists_or_google_id_exists"
  | "invalid_data"
  | "google_api_error"
  | "google_not_configured";

/** The code goes into the address of the page that she is sent back to. */
export class GoogleError extends Error {
  override readonly name = "GoogleError";
  readonly code: GoogleErrorCode;

  constructor(code: GoogleErrorCode, cause?: unknown) {
    super(code, { cause });
    this.code = code;
  }
}

export const checksSchema = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
});
export type Checks = z.infer<typeof checksSchema>;

const profileSchema = z.object({
  sub: z.string().regex(/^[!-~]{1,255}$/),
  email,
  email_verified: z.literal(true),
  name: z.string().optional().catch(undefined),
  picture: z
    .url({ protocol: /^https$/, hostname: /\.googleusercontent\.com$/ })
    .optional()
    .catch(undefined),
});
export type GoogleProfile = z.infer<typeof profileSchema>;

export interface GoogleClient {
  begin(): Promise<{ url: string; checks: Checks }>;
  /** `search` is the query of the address that Google sent her back to. */
  finish(search: URLSearchParams, checks: Checks): Promise<GoogleProfile>;
}

export const GOOGLE_RETURN_PATH = "/api/oauth/callback";
const TIMEOUT_SECONDS = 10;

/** The answer came, but failed a check: its nonce, signature, issuer, audience or time. */
const FAILED_CHECK = /^OAUTH_(JWT_|JSON_ATTRIBUTE|INVALID_RESPONSE|KEY_SELECTION)/;

function explain(error: unknown): GoogleError {
  const { code = "", error: refusal } = Object(error) as { code?: string; error?: string };
  const isRefused = FAILED_CHECK.test(code) || refusal === "invalid_grant";
  return new GoogleError(isRefused ? "auth_failed" : "google_api_error", error);
}

export async function connectGoogle(
  settings: GoogleConfig,
  publicUrl: string,
): Promise<GoogleClient> {
  const oidc = await import("openid-client");
  const { issuer, clientId, clientSecret } = settings;
  const returnUrl = publicUrl + GOOGLE_RETURN_PATH;
  const execute = [
    oidc.enableNonRepudiationChecks,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is marked so only to stand out.
    ...(isLoopback(issuer) ? [oidc.allowInsecureRequests] : []),
  ];
  let known: Oidc.Configuration | undefined;

  /** On first use and not at start-up, so that the site runs while Google cannot be reached. */
  const provider = async (): Promise<Oidc.Configuration> =>
    (known ??= await oidc.discovery(new URL(issuer), clientId, clientSecret, undefined, {
      execute,
      timeout: TIMEOUT_SECONDS,
    }));

  async function claimsFor(
    search: URLSearchParams,
    { state, nonce, verifier }: Checks,
  ): Promise<unknown> {
    const tokens = await oidc.authorizationCodeGrant(
      await provider(),
      new URL(`${returnUrl}?${search.toString()}`),
      {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      },
    );
    const claims = tokens.claims();
    return claims && !claims.email
      ? oidc.fetchUserInfo(await provider(), tokens.access_token, claims.sub)
      : claims;
  }

  return {
    async begin() {
      const checks = {
        state: oidc.randomState(),
        nonce: oidc.randomNonce(),
        verifier: oidc.randomPKCECodeVerifier(),
      };
      const configuration = await provider().catch((error: unknown) => {
        throw new GoogleError("google_api_error", error);
      });
      const url = oidc.buildAuthorizationUrl(configuration, {
        redirect_uri: returnUrl,
        scope: "openid email profile",
        state: checks.state,
        nonce: checks.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
        code_challenge_method: "S256",
        // On a shared phone, the account that Google remembers may be someone else's.
        ...(!isLoopback(issuer) && { prompt: "select_account" }),
      });
      return { url: url.href, checks };
    },

    async finish(search, checks) {
      if (search.has("error"))
        throw new GoogleError(
          search.get("error") === "access_denied" ? "access_denied" : "auth_failed",
        );
      if (!search.get("code")) throw new GoogleError("no_code");
      const claims = await claimsFor(search, checks).catch((error: unknown) => {
        throw explain(error);
      });
      const { data: profile } = profileSchema.safeParse(claims);
      if (!profile) throw new GoogleError("invalid_data");
      return profile;
    },
  };
}
