import { ANSWER_INSTRUCTIONS, answerRequest, ASK, groundedAnswer } from "#domain/knowledge";
import type { Writer } from "#server/platform";
import type { Search } from "./search.ts";

/** Null if nothing fits, or if the language model gave nothing that the passages support. */
export async function wordedAnswer(
  { search, write }: { search: Search; write: Writer },
  { userId, query, skillId }: { userId: string; query: string; skillId: string | undefined },
): Promise<string | null> {
  const passages = await search.find(query, { skillId, limit: ASK.passages });
  if (passages.length === 0) return null;
  const written = await write(userId, {
    instructions: ANSWER_INSTRUCTIONS,
    messages: [{ role: "user", content: answerRequest(query, passages) }],
  });
  return groundedAnswer(written ?? "", passages) ?? null;
}
