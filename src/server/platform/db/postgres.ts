import { PostgresDialect, type Dialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { DatabaseAway } from "./faults.ts";

export interface PostgresOptions {
  /** For a server, which must answer even if the network swallows a query. Commands may wait. */
  isServing?: boolean;
}

/** How a server's connections are named, so that a restore can tell that one is running. */
export const SERVER_NAME = "bedside server";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;
/** An instance that vanishes in the middle of a transaction must not hold its locks for good. */
const IDLE_TRANSACTION_MS = 60_000;

/** A lost connection, a shutdown, or a former primary that now only reads. */
const AWAY_CODES = /^(08|57P0|25006|25P03)/;

const away = (cause: unknown): DatabaseAway =>
  new DatabaseAway("PostgreSQL cannot be reached", { cause });

/** Names a lost connection for what it is, and keeps it from going back into the pool. */
function watched(client: pg.PoolClient): PostgresPoolClient {
  let loss: DatabaseAway | undefined;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (loss) throw loss;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !AWAY_CODES.test(error.code ?? "")) throw error;
      throw (loss = away(error));
    }
  }
  // Kysely's other form of `query` is for streaming, which is not used.
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: () => client.release(loss),
  };
}

export function postgresDialect(
  connectionString: string,
  { isServing }: PostgresOptions = {},
): Dialect {
  // Times and counts are `bigint`, which the driver would hand over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    ...(isServing && {
      application_name: SERVER_NAME,
      min: 1,
      query_timeout: QUERY_TIMEOUT_MS,
      idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    }),
  });
  // With no listener, a dropped connection would end the process. Its next query reports the loss.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({
    pool: {
      connect: () => pool.connect().then(watched, (error: unknown) => Promise.reject(away(error))),
      end: () => pool.end(),
    },
  });
}
