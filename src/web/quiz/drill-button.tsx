import { Target } from "lucide-react";
import type { ReactElement } from "react";
import { Button, Failure } from "#web/ui";
import { useStartQuiz } from "./api.ts";
import { messages } from "./messages.ts";

const words = messages.drill;

/** `isBrief` is for a list, where the topic's name stands beside the button. */
export function DrillButton(props: {
  topicId: string;
  title: string;
  isBrief?: boolean;
}): ReactElement {
  const { topicId, title, isBrief } = props;
  const start = useStartQuiz();
  return (
    <>
      <Button
        variant="soft"
        size="small"
        icon={Target}
        aria-label={isBrief ? words.named(title) : undefined}
        disabled={start.isPending}
        onClick={() => start.mutate({ quizType: "drill", topicId })}
      >
        {isBrief ? words.brief : words.full}
      </Button>
      <Failure of={start} />
    </>
  );
}
