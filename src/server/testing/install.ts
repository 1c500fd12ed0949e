import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { PACKAGE_ROOT } from "#server/platform";
import { scratchFolder } from "./database.ts";

/** A copy of the built app that a test may change. Gives its folder. */
export function useInstallCopy() {
  const { path, remove } = scratchFolder();
  beforeAll(() => {
    for (const part of ["dist", "package.json"])
      cpSync(join(PACKAGE_ROOT, part), join(path, part), { recursive: true });
    for (const part of ["node_modules", "content"])
      symlinkSync(join(PACKAGE_ROOT, part), join(path, part));
  });
  afterAll(remove);
  return path;
}
