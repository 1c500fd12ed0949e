import type { ReactElement } from "react";
import type { QuestionDraft } from "#contract";
import { Card, Grid, optionsFrom, Select, TextArea, TextField } from "#web/ui";
import { useDocumentOptions, useTopicOptions } from "./api.ts";
import { messages } from "./messages.ts";

const words = messages.editor;
type Option = QuestionDraft["key"];

interface OptionFieldsProps {
  labels: Option;
  option: Option;
  onChange: (option: Option) => void;
}

function OptionFields({ labels, option, onChange }: OptionFieldsProps): ReactElement {
  return (
    <Card>
      <TextField
        label={labels.text}
        required
        value={option.text}
        onChange={({ target }) => onChange({ ...option, text: target.value })}
      />
      <TextArea
        label={labels.why}
        required
        rows={3}
        value={option.why}
        onChange={({ target }) => onChange({ ...option, why: target.value })}
      />
    </Card>
  );
}

interface QuestionFieldsProps {
  draft: QuestionDraft;
  onChange: (changes: Partial<QuestionDraft>) => void;
}

export function QuestionFields({ draft, onChange }: QuestionFieldsProps): ReactElement {
  const topics = useTopicOptions(words.choose);
  const documents = useDocumentOptions(words.choose);
  const replace = (place: number, option: Option): void =>
    onChange({ distractors: draft.distractors.with(place, option) as typeof draft.distractors });
  return (
    <>
      <TextArea
        label={words.stem}
        hint={words.shuffled}
        required
        rows={3}
        value={draft.stem}
        onChange={({ target }) => onChange({ stem: target.value })}
      />
      <OptionFields
        labels={{ text: words.key, why: words.keyWhy }}
        option={draft.key}
        onChange={(key) => onChange({ key })}
      />
      {draft.distractors.map((option, place) => (
        <OptionFields
          key={place}
          labels={{ text: words.distractor(place + 1), why: words.distractorWhy(place + 1) }}
          option={option}
          onChange={(changed) => replace(place, changed)}
        />
      ))}
      <Grid>
        <Select
          label={words.topic}
          value={draft.topic}
          options={topics}
          onChange={(topic) => onChange({ topic })}
        />
        <Select
          label={words.document}
          value={draft.documentId}
          options={documents}
          onChange={(documentId) => onChange({ documentId })}
        />
        <Select
          label={words.difficulty}
          value={draft.difficulty}
          options={optionsFrom(messages.difficulties)}
          onChange={(difficulty) => onChange({ difficulty })}
        />
        <Select
          label={words.style}
          value={draft.style}
          options={optionsFrom(messages.styles)}
          onChange={(style) => onChange({ style })}
        />
      </Grid>
    </>
  );
}
