import type { ReactElement } from "react";
import type { ExamType } from "#domain/quiz";
import { Banner, Bullets, Button, Dialog, Failure } from "#web/ui";
import { useStartQuiz } from "./api.ts";
import { messages } from "./messages.ts";
import { speaker } from "./voice.ts";

const words = messages.exams;

interface BriefingProps {
  type: ExamType;
  retakeOf?: string;
  onClose: () => void;
}

/** The rules of an exam, before its clock starts. */
export function Briefing({ type, retakeOf, onClose }: BriefingProps): ReactElement {
  const start = useStartQuiz();
  const isMute = type === "oral" && !speaker.isSupported;
  return (
    <Dialog title={messages.types[type]} onClose={onClose}>
      <Bullets items={[...words[type].rules, ...words.rules]} />
      {isMute && <Banner tone="warn">{words.noVoice}</Banner>}
      <Failure of={start} />
      <Button
        disabled={isMute || start.isPending}
        onClick={() => {
          if (type === "oral") speaker.unlock();
          start.mutate({ quizType: type, retakeOf });
        }}
      >
        {start.isPending ? messages.intro.generating : words.begin}
      </Button>
    </Dialog>
  );
}
