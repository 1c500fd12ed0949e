import type { ReactElement, ReactNode } from "react";
import { paths } from "#web/platform";
import { BackLink, Page, PageHeading } from "#web/ui";
import { messages } from "./messages.ts";

interface ResourcePageProps {
  title: string;
  description: string;
  width?: "reading" | "wide";
  children: ReactNode;
}

export function ResourcePage({
  title,
  description,
  width,
  children,
}: ResourcePageProps): ReactElement {
  return (
    <Page title={title} width={width}>
      <BackLink to={paths.resources}>{messages.all}</BackLink>
      <PageHeading title={title} intro={description} />
      {children}
    </Page>
  );
}
