import { DatabaseSync } from "@photostructure/sqlite";
import {
  SqliteAdapter,
  SqliteDialect,
  type Dialect,
  type SqliteDatabase,
  type SqliteStatement,
} from "kysely";
import { LRUCache } from "lru-cache";

const BUSY_TIMEOUT_MS = 5000;
const STATEMENTS_KEPT = 500;

/** `wal` for a live database. With `delete`, a file at rest is whole by itself, as a backup must be. */
export type Journal = "wal" | "delete";

function open(file: string, journal: Journal): InstanceType<typeof DatabaseSync> {
  const connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    // The driver's defaults can lose a commit in a power cut, and leave deleted rows in the file.
    connection.exec(`
      pragma journal_mode = ${journal};
      pragma synchronous = full;
      pragma foreign_keys = on;
      pragma secure_delete = on;
    `);
    return connection;
  } catch (error) {
    // Left to the collector, it would remove its log files at any moment, even during a restore.
    connection.close();
    throw error;
  }
}

function connect(file: string, journal: Journal): SqliteDatabase {
  const connection = open(file, journal);
  function prepare(sql: string): SqliteStatement {
    // A plain `begin` that reads and then writes fails at once if another process got in between.
    const statement = connection.prepare(sql === "begin" ? "begin immediate" : sql);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(...parameters) as unknown[],
      run: (parameters) => statement.run(...parameters),
      iterate: (parameters) => statement.iterate(...parameters),
    };
  }
  const prepared = new LRUCache<string, SqliteStatement>({
    max: STATEMENTS_KEPT,
    memoMethod: prepare,
  });

  return {
    close() {
      // The driver lets go of the file only once its statements are collected, and so would not do this.
      try {
        connection.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
      } catch {
        // On a full or damaged disk the log stays, and is read at the next start.
      }
      prepared.clear();
      connection.close();
    },
    get inTransaction() {
      return connection.isTransaction;
    },
    // A pragma can take effect as it is prepared.
    prepare: (sql) => (sql.startsWith("pragma") ? prepare(sql) : prepared.memo(sql)),
  };
}

/** SQLite can roll back a schema change, so a migration that is cut short leaves no trace. */
class AtomicMigrationAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class EmbeddedDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicMigrationAdapter();
  }
}

export function sqliteDialect(file: string, journal: Journal = "wal"): Dialect {
  return new EmbeddedDialect({ database: connect(file, journal) });
}
