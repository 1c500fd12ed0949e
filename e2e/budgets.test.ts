import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { sees } from "./support/actions.ts";
import { ROUTES } from "./support/routes.ts";
import { useSite } from "./support/site.ts";

const site = useSite();

test.each(ROUTES)(
  "$path takes at most $kilobytes kB of gzipped script",
  async ({ path, kilobytes, isForGuests }) => {
    const page = isForGuests
      ? await site.visit()
      : (await site.signedIn("/api/live", undefined, { isAdmin: path.startsWith("/admin") })).page;
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
    await page.goto(path, { waitUntil: "networkidle" });
    await sees(page.getByRole("heading", { level: 1 }));
    const sizes = await Promise.all(
      scripts.map(async (script) => gzipSync(await script.body()).length),
    );
    expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(kilobytes * 1000);
    for (const script of scripts)
      expect(script.headers()).toMatchObject({
        "cache-control": "max-age=31536000, immutable",
        "content-encoding": expect.stringMatching(/^(br|gzip)$/),
      });
  },
);
