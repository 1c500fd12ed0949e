import type { ReactElement } from "react";
import type { Skill } from "#domain/catalogue";
import { stepsMissedIn, type Verdict } from "#domain/verdict";
import { Debrief } from "#web/debrief";
import { UnsavedNotice, useSaveState } from "#web/outbox";
import { linkTo, paths } from "#web/platform";
import { useSession } from "#web/session";
import { Actions, Banner, Button, ButtonLink, Note, Page } from "#web/ui";
import { messages } from "./messages.ts";
import { secondsOf, type Play } from "./use-attempt.ts";

const words = messages.completion;

export function SaveState({
  attemptIds,
  showsStar,
}: {
  attemptIds: string[];
  showsStar: boolean;
}): ReactElement {
  const { user, hasExpired, checkError } = useSession();
  const state = useSaveState(...attemptIds);
  if (state === "saved") {
    return (
      <Banner tone={showsStar ? "good" : "info"}>
        {words.saved} {showsStar && words.starEarned}
      </Banner>
    );
  }
  if (!user) {
    const hasAccount = hasExpired || checkError !== null;
    const action = (
      <ButtonLink to={hasAccount ? paths.login : paths.signup} size="small">
        {hasAccount ? words.logIn : words.signUp}
      </ButtonLink>
    );
    return <Banner tone="info" title={hasAccount ? words.expired : words.guest} action={action} />;
  }
  return state === "waiting" ? <Banner tone="info">{words.saving}</Banner> : <UnsavedNotice />;
}

interface CompletionProps {
  skill: Skill;
  play: Play;
  verdict: Verdict;
  hubPath: string;
  onPractice: (stepIds: string[]) => void;
  onAgain: () => void;
}

export function Completion(props: CompletionProps): ReactElement {
  const { skill, play, verdict, hubPath, onPractice, onAgain } = props;
  const { user } = useSession();
  const missed = stepsMissedIn(verdict);
  const hasSomeLeft = missed.length > 0 && missed.length < skill.steps.length;
  return (
    <Page title={skill.title} width="reading">
      <Debrief
        skill={skill}
        verdict={verdict}
        seconds={secondsOf(play.attempt)}
        hintsUsed={play.state.hintsUsed}
      >
        <SaveState attemptIds={[play.attempt.attemptId]} showsStar={verdict.passed} />
        <Actions>
          {verdict.passed && <ButtonLink to={linkTo.chat(skill.id)}>{words.chat}</ButtonLink>}
          {hasSomeLeft && (
            <Button
              variant={verdict.passed ? "secondary" : "primary"}
              onClick={() => onPractice(missed)}
            >
              {words.practiceMissed}
            </Button>
          )}
          <Button
            variant={verdict.passed || hasSomeLeft ? "secondary" : "primary"}
            onClick={onAgain}
          >
            {words.again}
          </Button>
          <ButtonLink to={hubPath} variant="secondary">
            {words.another}
          </ButtonLink>
          {user && (
            <ButtonLink to={paths.home} variant="secondary">
              {words.today}
            </ButtonLink>
          )}
        </Actions>
        <Note>{words.limits}</Note>
      </Debrief>
    </Page>
  );
}
