import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import type { Call, Reply, Sent } from "#contract";

type Values = Record<string, string | number | undefined>;
type Input<C extends Call> = Omit<Sent<C>, "body"> & {
  body?: Sent<C> extends { body: infer Body } ? Body | Buffer : never;
};

/** One learner on one connection. Plain node:http, because fetch would cost more than the server. */
export class BenchClient {
  readonly #agent = new Agent({ keepAlive: true });
  readonly #url: string;
  readonly #headers: Record<string, string>;
  #cookie: string;

  constructor(url: string, cookie = "", headers: Record<string, string> = {}) {
    this.#headers = headers;
    this.#url = url;
    this.#cookie = cookie;
  }

  get cookie(): string {
    return this.#cookie;
  }

  async signUp(): Promise<this> {
    const body = {
      name: "Bench Learner",
      email: `${randomUUID()}@example.com`,
      password: randomUUID(),
    };
    await this.call("POST /auth/register", { body });
    return this;
  }

  call<C extends Call>(call: C, input: Input<C>): Promise<Reply<C>> {
    const [method, path = ""] = call.split(" ");
    const {
      params = {},
      query = {},
      body,
    } = input as { params?: Values; query?: Values; body?: unknown };
    const search = new URLSearchParams(query as Record<string, string>).toString();
    const filled = path.replace(/:(\w+)/g, (_, name: string) => String(params[name]));
    const isFile = Buffer.isBuffer(body);
    const headers = {
      ...this.#headers,
      cookie: this.#cookie,
      "content-type": `application/${isFile ? "octet-stream" : "json"}`,
    };
    return new Promise((resolve, reject) => {
      const sent = request(
        `${this.#url}/api${filled}?${search}`,
        { method, headers, agent: this.#agent },
        (response) => {
          const chunks: Buffer[] = [];
          this.#cookie = response.headers["set-cookie"]?.[0]?.split(";")[0] ?? this.#cookie;
          response.on("data", (chunk: Buffer) => chunks.push(chunk));
          response.on("end", () => {
            const text = Buffer.concat(chunks).toString();
            if (Number(response.statusCode) < 300) resolve(JSON.parse(text) as Reply<C>);
            else reject(new Error(`${call} answered ${String(response.statusCode)}: ${text}`));
          });
        },
      );
      sent.on("error", reject).end(isFile ? body : JSON.stringify(body));
    });
  }
}
