export { useStates } from "./api.ts";
export { VendorNotes } from "./vendor-notes.tsx";
