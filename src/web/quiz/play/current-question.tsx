import { useQuery } from "@tanstack/react-query";
import { Bookmark, BookmarkMinus, Volume2, VolumeOff } from "lucide-react";
import type { ReactElement } from "react";
import type { AnswerFeedback, OpenQuestion, QuizSession } from "#contract";
import { isExam } from "#domain/quiz";
import { hasStatus, useStored } from "#web/platform";
import { Badge, Banner, Button, IconButton, Loaded, Row, Stack } from "#web/ui";
import { questionQuery } from "../api.ts";
import { messages } from "../messages.ts";
import { MarkedOptions, OpenOptions } from "../options.tsx";
import { readsAloud, speaker } from "../voice.ts";
import { ReadAloud } from "./read-aloud.tsx";
import type { AnswerSheet } from "./use-answer-sheet.ts";

const words = messages.play;

function FlagButton({
  question,
  sheet,
}: {
  question: OpenQuestion;
  sheet: AnswerSheet;
}): ReactElement {
  const isFlagged = sheet.flagged.includes(question.position);
  return (
    <Button
      variant={isFlagged ? "secondary" : "soft"}
      size="small"
      icon={isFlagged ? BookmarkMinus : Bookmark}
      onClick={() => sheet.flag(question, !isFlagged)}
    >
      {isFlagged ? words.unflag : words.flag}
    </Button>
  );
}

function AloudSwitch({ isOn }: { isOn: boolean }): ReactElement {
  return (
    <IconButton
      icon={isOn ? Volume2 : VolumeOff}
      label={messages.aloud.toggle}
      aria-pressed={isOn}
      onClick={() => {
        speaker.unlock();
        readsAloud.set(!isOn);
      }}
    />
  );
}

function Mark({ isCorrect, currentScore }: AnswerFeedback): ReactElement {
  return (
    <Banner tone={isCorrect ? "good" : "warn"} title={isCorrect ? words.right : words.wrong}>
      {words.soFar(currentScore.correct, currentScore.total)}
    </Banner>
  );
}

interface CurrentQuestionProps {
  session: QuizSession;
  position: number;
  sheet: AnswerSheet;
}

export function CurrentQuestion({ session, position, sheet }: CurrentQuestionProps): ReactElement {
  const { sessionId, quizType, secondsLeft } = session;
  const entry = sheet.entries.get(position);
  const isOral = quizType === "oral";
  const isAloud = useStored(readsAloud) || isOral;
  const query = useQuery(questionQuery(sessionId, position));
  const failed = hasStatus(query.error, 400, 404) ? words.missing : words.loadFailed(position + 1);
  return (
    <Loaded query={query} failed={failed}>
      {({ question }) => (
        <Stack gap={3}>
          <Row spread>
            {isExam(quizType) ? (
              <FlagButton question={question} sheet={sheet} />
            ) : (
              <Badge tone="brand">{question.competencyArea}</Badge>
            )}
            {!isOral && <AloudSwitch isOn={isAloud} />}
          </Row>
          {entry?.feedback ? (
            <>
              <Mark {...entry.feedback} />
              <MarkedOptions
                question={question}
                chosen={entry.selectedAnswer}
                {...entry.feedback}
              />
            </>
          ) : (
            <>
              {isAloud && <ReadAloud question={question} isOral={isOral} />}
              <OpenOptions
                question={question}
                chosen={entry?.selectedAnswer}
                explainsWords={!isExam(quizType)}
                isLocked={sheet.check.isPending || secondsLeft === 0}
                onChoose={(letter) => sheet.choose(question, letter)}
              />
            </>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
