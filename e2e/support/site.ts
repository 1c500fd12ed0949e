import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../src/server/testing/database.ts";
import { runCommand, startServer } from "../../src/server/testing/process.ts";
import { launchChromium, PHONE } from "./browser.ts";

export const PASSWORD = "warm water and 20 seconds";

/** The built app in a process of its own, and a real Chromium, for the tests of one file. */
export function useSite(extraSettings = {}, installedIn = undefined) {
  let folder, browser;
  const settings = () => ({
    DATA_DIR: folder.path,
    RATE_LIMITS: "off",
    ...(typeof extraSettings === "function" ? extraSettings() : extraSettings),
  });

  const site = {
    server: undefined,

    /** A guest in a fresh browser. The test fails on any uncaught error or blocked resource. */
    async visit(path, device = PHONE) {
      const context = await browser.newContext({
        baseURL: site.server.url,
        locale: "en-US",
        reducedMotion: "reduce",
        // It would hide requests from `page.route`. The offline tests let it run.
        serviceWorkers: "block",
        ...device,
      });
      context.setDefaultTimeout(20_000);
      // It runs as usual, but a test can skip the minute that a pulse takes.
      await context.clock.install();
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()),
      );
      onTestFinished(async ({ task }) => {
        if (task.result.state === "fail")
          await page.screenshot({ path: `e2e/failures/${task.id}.png` });
        await context.close();
        expect(faults).toEqual([]);
      });
      if (path) await page.goto(path);
      return page;
    },

    async signedIn(path, device = PHONE, { isAdmin = false } = {}) {
      const page = await site.visit(undefined, device);
      const email = `${randomUUID()}@example.com`;
      await page.request.post("/auth/register", {
        data: { name: "Ana Reyes", email, password: PASSWORD },
      });
      if (isAdmin) await runCommand(["admin", "grant", email], settings()).ended;
      await page.goto(path);
      return { page, email };
    },

    /** As a power cut would: the server gets no chance to tidy up. */
    async killAndRestart() {
      await site.server.stop("SIGKILL");
      site.server = await startServer({ ...settings(), PORT: new URL(site.server.url).port });
    },
  };

  beforeAll(async () => {
    folder = scratchFolder();
    [site.server, browser] = await Promise.all([
      startServer(settings(), installedIn),
      launchChromium(),
    ]);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), site.server.stop()]);
    folder.remove();
  });
  return site;
}
