import { Search } from "lucide-react";
import { Suspense, type ReactElement } from "react";
import { lazyPage, noteHelp, useIsHelpClosed } from "#web/platform";
import { IconButton } from "#web/ui";
import { messages } from "./messages.ts";
import { useOpenHere } from "./use-open-here.ts";

const AskDialog = lazyPage<"AskDialog", { onClose: () => void }>(
  () => import("#web/study"),
  "AskDialog",
);

export function AskButton(): ReactElement | null {
  const [isOpen, setIsOpen] = useOpenHere();
  if (useIsHelpClosed()) return null;
  const open = (): void => {
    noteHelp();
    setIsOpen(true);
  };
  return (
    <>
      <IconButton icon={Search} label={messages.ask} onClick={open} />
      <Suspense>{isOpen && <AskDialog onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
