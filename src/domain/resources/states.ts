import type { Resources, State } from "./schema.ts";

/** The vendor whose exam Bedside follows. */
const OWN_VENDOR = "Credentia";

export interface StateExam extends State {
  /** False too where the vendor is unconfirmed, or is one of two. */
  isOwnVendor: boolean;
  /** Those of its vendors whose differences are known. */
  otherVendors: Resources["vendors"];
}

export function stateExam(state: State, vendors: Resources["vendors"]): StateExam {
  return {
    ...state,
    isOwnVendor: state.vendor === OWN_VENDOR,
    otherVendors: vendors.filter(({ name }) => state.vendor?.includes(name)),
  };
}
