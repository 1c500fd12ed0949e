import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router";
import type { AdminQuestion, Sent } from "#contract";
import { linkTo, paths, queryFor, useListAddress } from "#web/platform";
import {
  ButtonLink,
  Card,
  Grid,
  Loaded,
  Note,
  Notice,
  optionsFrom,
  Pager,
  Row,
  Select,
  Stack,
  TextField,
} from "#web/ui";
import { useTopicOptions } from "./api.ts";
import { QuestionBadges } from "./badges.tsx";
import { messages } from "./messages.ts";

const words = messages.list;

function QuestionCard({ question }: { question: AdminQuestion }): ReactElement {
  const { id, stem, skillTopic, difficulty } = question;
  return (
    <Card as="li">
      <Stack gap={2}>
        <Link to={linkTo.editQuestion(id)}>{stem}</Link>
        <Note>
          {skillTopic} · {messages.difficulties[difficulty]}
        </Note>
        <QuestionBadges question={question} />
      </Stack>
    </Card>
  );
}

export function QuestionsTab(): ReactElement {
  const { values, search, change } = useListAddress();
  const query = values as Sent<"GET /admin/questions">["query"];
  const list = useQuery({
    ...queryFor("GET /admin/questions", { query }),
    placeholderData: keepPreviousData,
  });
  const topics = useTopicOptions(words.anyTopic);
  return (
    <>
      <TextField
        label={words.search}
        type="search"
        maxLength={200}
        value={search}
        onChange={({ target }) => change({ search: target.value })}
      />
      <Grid>
        <Select
          label={words.topic}
          value={query.topic ?? ""}
          options={topics}
          onChange={(topic) => change({ topic })}
        />
        <Select
          label={words.show}
          value={query.show ?? "in-use"}
          options={optionsFrom(words.shown)}
          onChange={(show) => change({ show })}
        />
        <Select
          label={words.sort}
          value={query.sort ?? "topic"}
          options={optionsFrom(words.orders)}
          onChange={(sort) => change({ sort })}
        />
      </Grid>
      <Loaded query={list}>
        {({ questions, pagination }) => (
          <>
            <Row spread>
              <Note>{words.count(pagination.total)}</Note>
              <ButtonLink to={paths.adminNewQuestion} size="small" icon={Plus}>
                {messages.add}
              </ButtonLink>
            </Row>
            {questions.length === 0 && <Notice title={words.empty} text={words.emptyText} />}
            <Stack as="ul" gap={2}>
              {questions.map((question) => (
                <QuestionCard key={question.id} question={question} />
              ))}
            </Stack>
            <Pager pagination={pagination} onChange={(page) => change({ page: String(page) })} />
          </>
        )}
      </Loaded>
    </>
  );
}
