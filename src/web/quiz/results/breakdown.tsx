import type { ReactElement } from "react";
import type { QuizReview } from "#contract";
import { saysEnough } from "#domain/quiz";
import { bandOf, type Band } from "#domain/scoring";
import { Badge, Disclosure, Note, Stack, type Tone } from "#web/ui";
import { messages } from "../messages.ts";
import { TallyBar } from "../tally-bar.tsx";

const words = messages.results;
const TONES: Record<Band, Tone> = {
  excellent: "good",
  good: "good",
  satisfactory: "info",
  needsImprovement: "warn",
  poor: "bad",
};

function Area({
  title,
  area,
  questions,
}: {
  title: string;
  area: QuizReview["topicPerformance"][string];
  questions: QuizReview["questions"];
}): ReactElement {
  const band = bandOf(area.percentage);
  const idOf = (topic: string): string =>
    questions.find(({ skillTopic }) => skillTopic === topic)?.topicId ?? "";
  const summary = (
    <>
      <div>
        {title}
        <Note>{messages.outOf(area.correct, area.total)}</Note>
      </div>
      {saysEnough(area) && (
        <Badge tone={TONES[band]}>{band === "poor" ? words.needsWork : words.bands[band]}</Badge>
      )}
    </>
  );
  return (
    <Disclosure summary={summary}>
      {Object.entries(area.skillCategories).map(([category, { skillTopics }]) => (
        <Stack key={category} gap={2}>
          <h3>{category}</h3>
          <Stack as="ul" gap={3}>
            {Object.entries(skillTopics).map(([topic, { correct, total }]) => (
              <TallyBar
                key={topic}
                topicId={idOf(topic)}
                title={topic}
                correct={correct}
                total={total}
              />
            ))}
          </Stack>
        </Stack>
      ))}
    </Disclosure>
  );
}

export function Breakdown({ review }: { review: QuizReview }): ReactElement {
  const { strengths, weaknesses } = review.competencyInsights;
  return (
    <Stack as="section" gap={3}>
      <h2>{words.breakdown}</h2>
      {weaknesses.length > 0 && <p>{words.weaknesses(weaknesses)}</p>}
      {strengths.length > 0 && <p>{words.strengths(strengths)}</p>}
      {Object.entries(review.topicPerformance).map(([title, area]) => (
        <Area key={title} title={title} area={area} questions={review.questions} />
      ))}
    </Stack>
  );
}
