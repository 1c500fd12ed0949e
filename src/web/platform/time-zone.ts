/** The phone's own. Some report one that they cannot use themselves. */
export function timeZone(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  return zone && zone !== "Etc/Unknown" ? zone : "UTC";
}
