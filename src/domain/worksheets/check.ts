import type { Problem } from "./worksheet.ts";

export type Mark = "blank" | "right" | "wrong";

/** A number may have a thousands comma, and its own unit after it. */
export function markAnswer({ options, unit, answer }: Problem, written: string): Mark {
  const given = written.trim();
  if (given === "") return "blank";
  if (options.length > 0) return given === answer ? "right" : "wrong";
  const [, digits, after] = /^(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)\s*(.*)$/.exec(given) ?? [];
  const isRight =
    Number(digits?.replaceAll(",", "")) === Number(answer) &&
    ["", unit.toLowerCase()].includes(after?.toLowerCase() ?? "");
  return isRight ? "right" : "wrong";
}
