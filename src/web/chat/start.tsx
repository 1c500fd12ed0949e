import type { ReactElement } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { CHAT_MODES } from "#domain/chat";
import { ClientCard, SkillHeading, type SkillReply } from "#web/catalogue";
import { hasStatus, paths } from "#web/platform";
import { Banner, Button, ChoiceList, Dialog, Loading, Page } from "#web/ui";
import { useStartChat, useUnfinishedChatId } from "./api.ts";
import { messages } from "./messages.ts";

const CHOICES = CHAT_MODES.map((mode) => ({ value: mode, ...messages.modes[mode] }));

function explain(error: Error, skillId: string): string {
  if (hasStatus(error, 404)) return messages.notFound(skillId);
  if (hasStatus(error, 400)) return error.message || messages.invalidRequest;
  return !error.message || hasStatus(error, "offline", "timeout")
    ? messages.startFailed
    : messages.serverError(error.message);
}

export function Start({ skill, client }: SkillReply): ReactElement {
  const navigate = useNavigate();
  const [, setSearch] = useSearchParams();
  const start = useStartChat(skill.id);
  const unfinishedId = useUnfinishedChatId(skill.id);
  // With the session in the address, a reload comes back to the same chat.
  const open = ({ sessionId }: { sessionId: string }): void =>
    setSearch({ skillId: skill.id, session: sessionId }, { replace: true });

  return (
    <Page title={messages.title} width="reading">
      <SkillHeading skill={skill} detail={messages.title} />
      <ClientCard client={client} />
      {start.isPending && <Loading label={messages.starting} />}
      {start.isError && (
        <Banner tone="bad" action={<Button onClick={start.reset}>{messages.retry}</Button>}>
          {explain(start.error, skill.id)}
        </Banner>
      )}
      {start.isIdle && (
        <Dialog title={messages.chooseMode} onClose={() => void navigate(paths.home)}>
          {unfinishedId && (
            <Button onClick={() => open({ sessionId: unfinishedId })}>{messages.resume}</Button>
          )}
          <ChoiceList
            choices={CHOICES}
            onChoose={(mode) => start.mutate(mode, { onSuccess: open })}
          />
        </Dialog>
      )}
    </Page>
  );
}
