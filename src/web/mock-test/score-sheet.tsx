import { useState, type ReactElement } from "react";
import { isRequired, type Skill } from "#domain/catalogue";
import { MOCK_TEST, passesMockTest, replay, verdictOf } from "#domain/simulation";
import { stepsMissedIn, type Verdict } from "#domain/verdict";
import { Debrief } from "#web/debrief";
import { formatClock, linkTo, paths } from "#web/platform";
import { useSession } from "#web/session";
import { SaveState, type Lesson } from "#web/simulation";
import {
  Actions,
  Badge,
  Button,
  ButtonLink,
  ChoiceList,
  ItemArt,
  Outcome,
  Page,
  Stack,
  Stats,
  type Choice,
} from "#web/ui";
import { messages } from "./messages.ts";
import { mockTest, type MockTest } from "./use-mock-test.ts";

const words = messages.sheet;

interface Result {
  skill: Skill;
  verdict: Verdict;
}

function rowOf({ skill, verdict }: Result): Choice<string> {
  const missed = stepsMissedIn(verdict);
  const required = skill.steps.filter((step) => isRequired(step) && missed.includes(step.id));
  return {
    value: skill.id,
    title: skill.shortTitle,
    description: words.steps(
      skill.steps.length - missed.length,
      skill.steps.length,
      required.length,
    ),
    picture: <ItemArt kind="skills" id={skill.id} size={48} />,
    badge: (
      <Badge tone={verdict.passed ? "good" : "warn"}>
        {verdict.passed ? words.pass : words.notYet}
      </Badge>
    ),
  };
}

function SkillResult({ skill, verdict, onBack }: Result & { onBack: () => void }): ReactElement {
  const missed = stepsMissedIn(verdict);
  return (
    <Debrief skill={skill} verdict={verdict}>
      <Actions>
        <Button onClick={onBack}>{words.back}</Button>
        {missed.length > 0 && (
          <ButtonLink to={linkTo.practiceSteps(skill.id, missed)} variant="secondary">
            {words.practice}
          </ButtonLink>
        )}
      </Actions>
    </Debrief>
  );
}

export function ScoreSheet({ test, lessons }: { test: MockTest; lessons: Lesson[] }): ReactElement {
  const { user } = useSession();
  const [openId, setOpenId] = useState<string>();
  const results = lessons.map(({ skill }, place) => ({
    skill,
    verdict: verdictOf(skill, replay(skill, test.attempts[place]?.actions ?? [])),
  }));
  const open = results.find(({ skill }) => skill.id === openId);
  const passes = results.filter(({ verdict }) => verdict.passed).length;
  const hasPassed = passesMockTest(passes);
  const tookMs = test.attempts.at(-1)?.actions.at(-1)?.at ?? 0;
  const explanation = hasPassed ? words.passed : words.failed(passes, results.length);

  return (
    <Page title={messages.title} width="reading">
      {open ? (
        <SkillResult {...open} onBack={() => setOpenId(undefined)} />
      ) : (
        <>
          <Outcome
            grade={hasPassed ? "good" : "poor"}
            subject={messages.title}
            title={hasPassed ? words.pass : words.notYet}
            text={tookMs >= MOCK_TEST.limitMs ? `${words.timedOut} ${explanation}` : explanation}
          >
            <Stats
              items={{
                [words.skillsPassed]: `${passes}/${results.length}`,
                [words.time]: formatClock(tookMs / 1000),
              }}
            />
          </Outcome>
          <SaveState
            attemptIds={test.attempts.map(({ attemptId }) => attemptId)}
            showsStar={false}
          />
          <Stack as="section" gap={3}>
            <h2>{words.title}</h2>
            <ChoiceList choices={results.map(rowOf)} onChoose={setOpenId} />
          </Stack>
          <Actions>
            <Button onClick={mockTest.discard}>{words.again}</Button>
            <ButtonLink to={user ? paths.home : paths.hub} variant="secondary">
              {words.home}
            </ButtonLink>
          </Actions>
        </>
      )}
    </Page>
  );
}
