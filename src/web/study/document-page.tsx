import { ArrowLeft } from "lucide-react";
import type { ReactElement } from "react";
import { useParams } from "react-router";
import { GENERAL } from "#domain/knowledge";
import { DocumentView, useDocument } from "#web/knowledge";
import { download, hasStatus, linkTo, paths } from "#web/platform";
import { useSession } from "#web/session";
import { Actions, ButtonLink, DownloadButton, Loaded, NoticePage, Page } from "#web/ui";
import { messages } from "./messages.ts";

export function DocumentPage(): ReactElement {
  const { documentId = "" } = useParams();
  const query = useDocument(documentId);
  const { user } = useSession();
  const back = (
    <ButtonLink to={paths.study} variant="secondary" icon={ArrowLeft}>
      {messages.back}
    </ButtonLink>
  );
  if (hasStatus(query.error, 400, 404)) {
    return (
      <NoticePage title={messages.unavailable} text={messages.unavailableText}>
        {back}
      </NoticePage>
    );
  }
  return (
    <Loaded query={query}>
      {(document) => (
        <Page key={document.id} title={document.title} width="reading">
          <h1>{document.title}</h1>
          <DocumentView document={document} />
          <Actions>
            {back}
            {user && (
              <DownloadButton
                save={() =>
                  download("GET /resources/pdf/documents/:id", { params: { id: document.id } })
                }
              >
                {messages.pdf}
              </DownloadButton>
            )}
            {document.skillId !== GENERAL && (
              <ButtonLink to={linkTo.simulation(document.skillId)}>{messages.practice}</ButtonLink>
            )}
          </Actions>
        </Page>
      )}
    </Loaded>
  );
}
