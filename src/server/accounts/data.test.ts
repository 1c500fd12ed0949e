import { describe, expect, test } from "vitest";
import { useServer } from "../testing/app.ts";
import { allRowsOf, makeBusy } from "../testing/busy-learner.ts";
import { simulate } from "../testing/practice.ts";

const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

describe("her data", () => {
  const server = useServer();

  test("downloads whole and alone, and deleting the account removes every row of it", async () => {
    const other = await server.learner("Bea Other");
    await makeBusy(other);
    const before = await allRowsOf(server.db);
    const empty = Object.keys(before).filter((table) => before[table].length === 0);
    expect(empty.sort()).toEqual([
      "admin_claims",
      "embeddings",
      "question_changes",
      "site_settings",
      "throttles",
      "tickets",
    ]);

    const learner = await server.learner();
    const { quiz } = await makeBusy(learner);
    const added = Object.entries(await allRowsOf(server.db))
      .map(([table, rows]) => [table, rows.length - before[table].length])
      .filter(([table, count]) => count > 0 && table !== "sessions");
    const { body, text } = await learner.send("GET", "/oauth/data");
    const { exportedAt, ...tables } = body;
    expect(
      Object.entries(tables)
        .map(([name, rows]) => [snakeCase(name), rows.length])
        .sort(),
    ).toEqual(added.sort());
    expect(exportedAt).toMatch(/^2027/);
    expect(text).not.toMatch(new RegExp(`argon2|${other.user._id}`));
    expect(body.quizzes.find(({ id }) => id === quiz.sessionId).questions).toBeNull();
    expect(body.quizAnswers.find(({ quizId }) => quizId === quiz.sessionId).isCorrect).toBeNull();

    await learner.delete("/oauth/account");
    expect(await allRowsOf(server.db)).toEqual(before);
    expect((await learner.send("GET", "/oauth/verify")).status).toBe(401);
  });

  test("is on the leaderboard only while she has joined, and until she resets the skill", async () => {
    const learner = await server.learner("Cho Park");
    const points = async () =>
      (await learner.get("/progress/leaderboard/foot-care")).leaderboard.map((row) => row.points);
    const join = (onLeaderboard) => learner.put("/oauth/profile", { onLeaderboard });
    await simulate(learner, "foot-care");
    expect(await points()).toEqual([]);
    await Promise.all([join(true), simulate(learner, "foot-care", { difficulty: "extraHard" })]);
    expect(await points()).toEqual([120]);
    await join(false);
    expect(await points()).toEqual([]);
    await join(true);
    await learner.delete("/progress/skill/foot-care/reset");
    expect(await points()).toEqual([]);
  });
});

describe("admins", () => {
  const server = useServer();
  const setRole = (by, of, role) =>
    by.send("PUT", `/api/admin/users/${of.user._id}/role`, { role });

  test("find users, and grant and revoke the role at once, but the last one keeps it", async () => {
    const [first, second] = [await server.admin(), await server.learner("Émile 100% Tran")];
    const found = async (query) =>
      (await first.get(`/api/admin/users?${new URLSearchParams(query)}`)).users.map(
        ({ _id }) => _id,
      );
    expect(await found({ search: "Émile 100% TRAN" })).toEqual([second.user._id]);
    expect(await found({ search: "_" })).toEqual([]);
    expect(await found({ role: "admin" })).toEqual([first.user._id]);
    expect((await setRole(first, first, "learner")).body.message).toContain("only admin");

    await setRole(first, second, "admin");
    await second.get("/api/admin/users");
    const replies = await Promise.all([
      setRole(first, second, "learner"),
      setRole(second, first, "learner"),
    ]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    const lists = await Promise.all(
      [first, second].map((each) => each.send("GET", "/api/admin/users")),
    );
    expect(lists.map(({ status }) => status).sort()).toEqual([200, 403]);
  });

  test("make a password link that works once, for a learner but not for an admin", async () => {
    const [admin, learner] = [await server.admin(), await server.learner()];
    const linkFor = ({ user }) => admin.send("POST", `/api/admin/users/${user._id}/password-link`);
    const [, token] = (await linkFor(learner)).body.path.split("#");
    const reset = () =>
      learner.send("POST", "/auth/reset-password", { token, password: "a new one" });
    expect([(await reset()).status, (await reset()).status]).toEqual([200, 403]);
    expect((await linkFor(admin)).status).toBe(409);
  });
});
