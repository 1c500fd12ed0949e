import type { ReactElement } from "react";
import type { StateExam } from "#domain/resources";
import { Bullets, Note, Stack } from "#web/ui";
import { messages } from "./messages.ts";

function whoseExam({ name, vendor, isOwnVendor }: StateExam): string {
  if (vendor === null) return messages.unknown(name);
  return isOwnVendor ? messages.own(name) : messages.other(name, vendor);
}

/** Who gives the exam in a state, and how it differs from the one that she practices here. */
export function VendorNotes({ state }: { state: StateExam }): ReactElement {
  const { vendor, isOwnVendor, otherVendors, notes } = state;
  return (
    <Stack gap={3}>
      <p>{whoseExam(state)}</p>
      {otherVendors.map(({ name, differences }) => (
        <Stack key={name} gap={2}>
          <strong>{messages.differs(name)}</strong>
          <Bullets items={differences} />
        </Stack>
      ))}
      {vendor !== null && !isOwnVendor && otherVendors.length === 0 && <p>{messages.unlisted}</p>}
      {notes && <p>{notes}</p>}
      <Note>{messages.handbook}</Note>
    </Stack>
  );
}
