import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { ErrorBanner } from "./banner.tsx";
import { Button } from "./button.tsx";

type DownloadButtonProps = ComponentProps<typeof Button> & { save: () => Promise<void> };

/** Not a plain link, which would save an error page as if it were the file. */
export function DownloadButton({ save, ...rest }: DownloadButtonProps): ReactElement {
  const saving = useMutation({ mutationFn: save });
  return (
    <>
      <Button
        variant="secondary"
        icon={Download}
        aria-busy={saving.isPending}
        onClick={() => !saving.isPending && saving.mutate()}
        {...rest}
      />
      {saving.isError && <ErrorBanner onDismiss={saving.reset}>{saving.error.message}</ErrorBanner>}
    </>
  );
}
