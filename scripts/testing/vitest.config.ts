import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["scripts/testing/record-release.ts"],
    env: { TEST_DATABASE_URL: "" },
    testTimeout: 60_000,
  },
});
