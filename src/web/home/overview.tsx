import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import type { SkillCard } from "#contract";
import { nextUp, type ProgressSummary } from "#domain/progress";
import { formatPercent, linkTo, paths } from "#web/platform";
import { Badge, ButtonLink, Card, ItemArt, Mascot, Media, Note, ProgressBar, Row } from "#web/ui";
import styles from "./home.module.css";
import { messages } from "./messages.ts";

interface OverviewProps {
  skills: SkillCard[];
  summary: ProgressSummary;
}

/** Stands in for her plan when that cannot be had. */
export function NextUpCard({ skills, summary }: OverviewProps): ReactElement {
  const skillIds = skills.map(({ id }) => id);
  const next = nextUp(skillIds, summary.skillsProgress);
  const skill = skills.find(({ id }) => id === next?.skillId);
  if (!next || !skill) {
    return (
      <Card className={styles.nextUp}>
        <Media picture={<Mascot pose="cheer" size={96} />}>{messages.allDone}</Media>
      </Card>
    );
  }
  return (
    <Card className={styles.nextUp}>
      <Media picture={<ItemArt kind="skills" id={skill.id} size={72} />}>
        <Badge tone="warn">{next.isStarted ? messages.keepGoing : messages.startHere}</Badge>
        <h2>{skill.shortTitle}</h2>
      </Media>
      <ButtonLink to={linkTo[next.kind](skill.id)} size="large">
        {messages.go[next.kind]} <ArrowRight />
      </ButtonLink>
      <Note>{messages.noPlan}</Note>
    </Card>
  );
}

export function OverallProgress({ summary }: Pick<OverviewProps, "summary">): ReactElement {
  const { averageCompletionPercentage: percentage, completedSkills, totalSkills } = summary;
  return (
    <Card className={styles.overall}>
      <Row spread>
        <strong>{messages.overall}</strong>
        <span className={styles.percentage}>{formatPercent(percentage)}</span>
      </Row>
      <ProgressBar value={percentage} label={messages.overall} />
      <Row spread gap={1}>
        <Note>{messages.completed(completedSkills, totalSkills)}</Note>
        <ButtonLink to={paths.dashboard} variant="soft" size="small">
          {messages.dashboard}
        </ButtonLink>
      </Row>
    </Card>
  );
}
