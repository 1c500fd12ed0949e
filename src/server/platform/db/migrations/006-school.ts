import { sql, type Kysely } from "kysely";

const STATEMENTS = [
  "alter table users add column google_id text",
  "alter table users add column google_email text",
  "create unique index users_by_google_id on users (google_id)",
  "create index users_by_role on users (role)",
  `create table tickets (
    token_hash text primary key,
    purpose text not null,
    user_id text references users (id) on delete cascade,
    details text not null,
    expires_at bigint not null
  )`,
  "create index tickets_by_user on tickets (user_id)",
  "create index tickets_by_expiry on tickets (expires_at)",
  `create table leaderboard_points (
    user_id text not null references users (id) on delete cascade,
    skill_id text not null,
    points integer not null,
    primary key (user_id, skill_id)
  )`,
  "create index leaderboard_by_rank on leaderboard_points (skill_id, points desc, user_id)",
  `insert into leaderboard_points (user_id, skill_id, points)
    select user_id, skill_id, sum(points) from (
      select user_id, skill_id, max(score + level * 10) as points
      from attempts join users on users.id = attempts.user_id
      where on_leaderboard = 1 and verified = 1 and passed = 1 and skill_id is not null
        and round = (
          select coalesce(max(marker.round), 0) from skill_markers as marker
          where marker.user_id = attempts.user_id and marker.skill_id = attempts.skill_id
        )
      group by user_id, skill_id, activity
    ) as best
    group by user_id, skill_id`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
