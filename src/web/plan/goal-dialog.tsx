import { useMutation } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import type { Goal } from "#contract";
import { api, refresh } from "#web/platform";
import { useStates } from "#web/states";
import { Button, Dialog, Failure, Form, Loaded, Select, TextField } from "#web/ui";
import { messages } from "./messages.ts";

const words = messages.goal;
const MINUTES = [10, 15, 20, 25, 30, 40, 50, 60, 75, 90, 120, 180, 240];

interface GoalDialogProps {
  goal: Goal;
  onSaved: () => void;
  onClose: () => void;
}

export function GoalDialog({ goal, onSaved, onClose }: GoalDialogProps): ReactElement {
  const [body, setBody] = useState(goal);
  const save = useMutation({
    mutationFn: () => api("PUT /plan/goal", { body }).then(() => refresh("GET /plan")),
    onSuccess() {
      onSaved();
      onClose();
    },
  });
  const minutes = [...new Set([...MINUTES, goal.minutesPerDay])].sort((a, b) => a - b);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form onSubmit={save.mutate}>
        <TextField
          type="date"
          label={words.date}
          hint={words.dateHint}
          value={body.examDate ?? ""}
          onChange={({ target }) => setBody({ ...body, examDate: target.value || null })}
        />
        <Loaded query={useStates()}>
          {({ states }) => (
            <Select
              label={words.state}
              value={body.state ?? ""}
              options={[
                { value: "", label: words.noState },
                ...states.map(({ code, name }) => ({ value: code, label: name })),
              ]}
              onChange={(state) => setBody({ ...body, state: state || null })}
            />
          )}
        </Loaded>
        <Select
          label={words.minutes}
          value={body.minutesPerDay}
          options={minutes.map((value) => ({ value, label: words.minutesOption(value) }))}
          onChange={(minutesPerDay) => setBody({ ...body, minutesPerDay })}
        />
        <Failure of={save} />
        <Button type="submit" disabled={save.isPending}>
          {words.save}
        </Button>
      </Form>
    </Dialog>
  );
}
