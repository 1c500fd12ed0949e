import { noop } from "@tanstack/react-query";
import { paths, queryClient, queryFor, timeZone } from "#web/platform";
import { sessionQuery } from "#web/session";

/**
 * A page's code waits for the sign-in check, and its data for its code. On a slow network each wait
 * shows, so for the two pages that people open first, all three start at once.
 */
export function headStart(pathname: string): void {
  if (pathname !== paths.landing && pathname !== paths.home) return;
  queryClient.query(sessionQuery).catch(noop);
  if (pathname === paths.landing) {
    import("#web/landing").catch(noop);
    return;
  }
  queryClient.query(queryFor("GET /skills")).catch(noop);
  queryClient.query(queryFor("GET /progress/summary")).catch(noop);
  queryClient.query(queryFor("GET /plan/today", { query: { timeZone: timeZone() } })).catch(noop);
  import("#web/home").catch(noop);
}
