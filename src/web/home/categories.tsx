import type { ReactElement } from "react";
import type { ProgressSummary } from "#domain/progress";
import type { CatalogueReply } from "#web/catalogue";
import { progressOf, SkillTile } from "#web/progress";
import { Badge, Disclosure, Grid, ItemArt, Media, Note, Select, Stack } from "#web/ui";
import styles from "./home.module.css";
import { messages } from "./messages.ts";

function jumpTo(skillId: string): void {
  const tile = document.getElementById(skillId);
  tile?.closest("details")?.setAttribute("open", "");
  tile?.scrollIntoView({ block: "center" });
  tile?.focus({ preventScroll: true });
}

interface CategoriesProps {
  catalogue: CatalogueReply;
  summary: ProgressSummary | undefined;
}

export function Categories({ catalogue, summary }: CategoriesProps): ReactElement {
  const lessons = catalogue.skills.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Stack as="section" gap={3}>
      <div className={styles.skillsHeading}>
        <div>
          <h2>{messages.skills}</h2>
          <Note>{messages.intro}</Note>
        </div>
        <Select
          label={messages.allLessons}
          value=""
          options={[{ value: "", label: messages.jump }, ...lessons]}
          onChange={jumpTo}
        />
      </div>
      {catalogue.categories.map((category, position) => {
        const skills = catalogue.skills.filter((skill) => skill.category === category.id);
        const done = skills.filter(({ id }) => progressOf(summary, id)?.isCompleted).length;
        const heading = (
          <>
            <Media picture={<ItemArt kind="skills" id={skills[0]?.id ?? ""} size={44} />}>
              {category.title}
              <div className={styles.wideOnly}>
                <Note>{category.description}</Note>
              </div>
            </Media>
            <Badge tone={done === skills.length ? "good" : "neutral"}>
              {messages.doneInCategory(done, skills.length)}
            </Badge>
          </>
        );
        return (
          <Disclosure key={category.id} summary={heading} open={position === 0}>
            <Grid as="ul" gap={3}>
              {skills.map((skill) => (
                <SkillTile key={skill.id} skill={skill} progress={progressOf(summary, skill.id)} />
              ))}
            </Grid>
          </Disclosure>
        );
      })}
    </Stack>
  );
}
