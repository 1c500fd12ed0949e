import type { ReactElement } from "react";
import type { SkillCard, Today } from "#contract";
import { AREA_TITLES } from "#domain/quiz";
import {
  SKILLS,
  WRITTEN,
  type ReadinessBand,
  type SkillsReadiness,
  type WrittenReadiness,
} from "#domain/readiness";
import { MOCK_TEST } from "#domain/simulation";
import { Badge, Bullets, Card, Note, Row, Stack, type Tone } from "#web/ui";
import { messages } from "./messages.ts";
import styles from "./plan.module.css";

const words = messages.readiness;
const TONES: Record<ReadinessBand, Tone> = {
  unknown: "neutral",
  "not-yet": "warn",
  close: "info",
  "on-track": "good",
};

function writtenReasons({ answers, score, areas, mock }: WrittenReadiness): string[] {
  if (score === null) {
    return answers < WRITTEN.answers
      ? [words.fewAnswers(answers, WRITTEN.answers)]
      : areas
          .filter((each) => each.answers < WRITTEN.answersAnArea)
          .map(({ area }) => words.fewInArea(AREA_TITLES[area]));
  }
  const weak = areas
    .filter((each) => each.score < WRITTEN.target)
    .sort((a, b) => a.score - b.score);
  return [
    words.score(score, answers, WRITTEN.target),
    ...weak.slice(0, 1).map((each) => words.weakArea(AREA_TITLES[each.area], each.score)),
    mock ? words.exam(mock.score, mock.passed) : words.noExam,
  ];
}

function skillReasons(
  { band, passed, failed, untried, mock }: SkillsReadiness,
  skills: readonly SkillCard[],
): string[] {
  if (band === "unknown") return [words.fewSkills(passed.length + failed.length, SKILLS.tried)];
  const titles = skills.filter(({ id }) => failed.includes(id)).map(({ shortTitle }) => shortTitle);
  return [
    words.passed(passed.length, skills.length),
    ...(failed.length > 0 ? [words.failed(titles)] : []),
    ...(untried.length > 0 ? [words.untried(untried.length)] : []),
    ...(passed.includes(MOCK_TEST.firstSkillId) ? [] : [words.alwaysTested]),
    mock ? words.test(mock.passed, MOCK_TEST.skills) : words.noTest,
  ];
}

function Band({
  title,
  band,
  reasons,
}: {
  title: string;
  band: ReadinessBand;
  reasons: string[];
}): ReactElement {
  return (
    <Stack as="section" gap={2} aria-label={title} className={styles.band}>
      <Row spread gap={1}>
        <h3>{title}</h3>
        <Badge tone={TONES[band]}>{words.bands[band]}</Badge>
      </Row>
      <Bullets items={reasons} />
    </Stack>
  );
}

export function Readiness({
  readiness,
  skills,
}: Pick<Today, "readiness"> & { skills: readonly SkillCard[] }): ReactElement {
  return (
    <Card as="section">
      <h2>{words.title}</h2>
      <Band
        title={words.written}
        band={readiness.written.band}
        reasons={writtenReasons(readiness.written)}
      />
      <Band
        title={words.skills}
        band={readiness.skills.band}
        reasons={skillReasons(readiness.skills, skills)}
      />
      <Note>{words.method}</Note>
    </Card>
  );
}
