/** Never a chance of passing: no real exam results stand behind these. */
export const READINESS_BANDS = ["unknown", "not-yet", "close", "on-track"] as const;
export type ReadinessBand = (typeof READINESS_BANDS)[number];

/** Older work says what she knew, not what she knows. */
export const EVIDENCE_DAYS = 45;
