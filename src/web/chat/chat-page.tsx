import type { ReactElement } from "react";
import { Navigate, useSearchParams } from "react-router";
import type { Chat } from "#contract";
import { useSkill } from "#web/catalogue";
import { hasStatus, paths, useIsOffline } from "#web/platform";
import { useReturnHere, useSession, WithUser } from "#web/session";
import { ButtonLink, Loaded, NoticePage } from "#web/ui";
import { useChat } from "./api.ts";
import { Conversation } from "./conversation.tsx";
import { messages } from "./messages.ts";
import { Start } from "./start.tsx";

function BackHome({ title, text }: { title: string; text?: string }): ReactElement {
  return (
    <NoticePage title={title} text={text}>
      <ButtonLink to={paths.home}>{messages.backHome}</ButtonLink>
    </NoticePage>
  );
}

function GuestNotice(): ReactElement {
  const returnHere = useReturnHere();
  if (useSession().hasExpired) return <Navigate to={paths.login} state={returnHere} replace />;
  return (
    <NoticePage pose="hello" title={messages.guest} text={messages.guestText}>
      <ButtonLink to={paths.signup} state={returnHere}>
        {messages.signUp}
      </ButtonLink>
      <ButtonLink to={paths.login} state={returnHere} variant="secondary">
        {messages.logIn}
      </ButtonLink>
    </NoticePage>
  );
}

function NewChat({ skillId }: { skillId: string }): ReactElement {
  const skill = useSkill(skillId);
  if (hasStatus(skill.error, 400, 404))
    return <BackHome title={messages.title} text={messages.notFound(skillId)} />;
  return <Loaded query={skill}>{(lesson) => <Start {...lesson} />}</Loaded>;
}

function WithSkill({ chat }: { chat: Chat }): ReactElement {
  const skill = useSkill(chat.scenario.skillId);
  return <Loaded query={skill}>{(lesson) => <Conversation {...lesson} chat={chat} />}</Loaded>;
}

function OpenChat({ sessionId }: { sessionId: string }): ReactElement {
  const chat = useChat(sessionId);
  if (!chat.data && hasStatus(chat.error, "offline"))
    return <BackHome title={messages.offline} text={messages.offlineText} />;
  if (hasStatus(chat.error, 400, 404))
    return <BackHome title={messages.title} text={messages.gone} />;
  return <Loaded query={chat}>{(data) => <WithSkill chat={data} />}</Loaded>;
}

export function ChatPage(): ReactElement {
  const [search] = useSearchParams();
  const skillId = search.get("skillId");
  const sessionId = search.get("session");
  const isOffline = useIsOffline();
  if (isOffline && !sessionId)
    return <BackHome title={messages.offline} text={messages.offlineText} />;
  if (!skillId) return <BackHome title={messages.noSkill} text={messages.noSkillText} />;
  return (
    <WithUser guest={<GuestNotice />}>
      {() =>
        sessionId ? (
          <OpenChat key={sessionId} sessionId={sessionId} />
        ) : (
          <NewChat skillId={skillId} />
        )
      }
    </WithUser>
  );
}
