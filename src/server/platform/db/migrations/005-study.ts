import { sql, type Kysely } from "kysely";

const OWNER = "user_id text not null references users (id) on delete cascade";

const STATEMENTS = [
  "alter table quiz_answers add column is_aided integer not null default 0",
  `create table study_goals (
    ${OWNER} primary key,
    exam_date text,
    state text,
    minutes_per_day integer not null
  )`,
  `create table card_settings (${OWNER} primary key, new_cards_per_day integer)`,
  `create table decks (
    ${OWNER},
    id text not null,
    title text not null,
    created_at bigint not null,
    primary key (user_id, id)
  )`,
  `create table cards (
    ${OWNER},
    id text not null,
    deck_id text not null,
    position integer not null,
    fingerprint text not null,
    front text not null,
    back text not null,
    search_text text not null,
    document_id text,
    primary key (user_id, id),
    unique (user_id, fingerprint)
  )`,
  "create index cards_by_deck on cards (user_id, deck_id, position, id)",
  `create table card_reviews (
    ${OWNER},
    id text not null,
    card_id text not null,
    rating text not null,
    seconds integer not null,
    reviewed_at bigint not null,
    study_time bigint not null,
    study_day integer not null,
    is_undone integer not null,
    primary key (user_id, id)
  )`,
  "create index card_reviews_by_card on card_reviews (user_id, card_id)",
  "create index card_reviews_by_day on card_reviews (user_id, is_undone, study_day, rating, seconds)",
  `create table card_memories (
    ${OWNER},
    card_id text not null,
    deck_id text not null,
    waiting_from bigint not null,
    first_day integer not null,
    is_known integer not null,
    lapses integer not null,
    memory text not null,
    primary key (user_id, card_id)
  )`,
  `create index card_memories_by_deck
    on card_memories (user_id, deck_id, waiting_from, first_day, is_known)`,
  "create index card_memories_by_due on card_memories (user_id, waiting_from)",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
