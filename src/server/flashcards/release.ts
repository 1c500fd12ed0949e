import { sql } from "kysely";
import type { Database } from "#server/platform";
import type { Shelf } from "./shelf.ts";

/** A release may drop a built-in card or move it. Run at start-up, this keeps the counts true. */
export async function followShelf({ db, shelf }: { db: Database; shelf: Shelf }): Promise<void> {
  // Only a built-in card's id has an underscore.
  const remembered = await db
    .selectFrom("cardMemories")
    .select(["cardId", "deckId"])
    .where(sql<boolean>`card_id like '%!_%' escape '!'`)
    .distinct()
    .execute();
  for (const { cardId, deckId } of remembered) {
    const home = shelf.cards.get(cardId)?.deckId;
    // Her reviews stay, so a card that comes back takes up its schedule at her next one.
    if (!home) await db.deleteFrom("cardMemories").where("cardId", "=", cardId).execute();
    else if (home !== deckId)
      await db
        .updateTable("cardMemories")
        .set({ deckId: home })
        .where("cardId", "=", cardId)
        .execute();
  }
}
