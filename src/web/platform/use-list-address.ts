import { useState } from "react";
import { useSearchParams } from "react-router";

interface ListAddress {
  values: Record<string, string>;
  /** The search box's text. The address lags a moment behind typing, and would move the caret. */
  search: string;
  /** An empty value is taken out. Any change but a page's goes back to the first page. */
  change: (changes: Record<string, string>) => void;
  clear: () => void;
}

/** A list's filters, kept in the address so that coming back from an item finds it as it was. */
export function useListAddress(): ListAddress {
  const [address, setAddress] = useSearchParams();
  const values = Object.fromEntries(address);
  const [search, setSearch] = useState(values.search ?? "");
  return {
    values,
    search,
    change(changes) {
      setSearch(changes.search ?? search);
      const next = Object.entries({ ...values, page: "", ...changes });
      setAddress(
        next.filter(([, value]) => value !== ""),
        { replace: true, preventScrollReset: true },
      );
    },
    clear() {
      setSearch("");
      setAddress({});
    },
  };
}
