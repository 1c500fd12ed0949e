import { Settings2 } from "lucide-react";
import { useEffect, useState, useSyncExternalStore, type ReactElement } from "react";
import type { OpenQuestion } from "#contract";
import { LETTERS } from "#domain/quiz";
import { PlaybackControls, VoiceSettings } from "#web/speech";
import { ErrorBanner, IconButton, Row } from "#web/ui";
import { messages } from "../messages.ts";
import { speaker } from "../voice.ts";

const words = messages.aloud;

/** The oral exam reads each question twice, and each word three times. */
function scriptFor({ question, options, wordToSay }: OpenQuestion, isOral: boolean): string {
  if (wordToSay) return words.word(wordToSay);
  const once = [question, ...LETTERS.map((letter) => words.option(letter, options[letter]))];
  return (isOral ? [...once, words.again, ...once] : once).join(" ");
}

/** Reads the question as soon as it is shown, and stops when she leaves it. */
export function ReadAloud({
  question,
  isOral,
}: {
  question: OpenQuestion;
  isOral: boolean;
}): ReactElement {
  const script = scriptFor(question, isOral);
  const { error } = useSyncExternalStore(speaker.subscribe, speaker.get);
  const [isTuning, setIsTuning] = useState(false);
  useEffect(() => {
    speaker.speak(script);
    return () => speaker.stop();
  }, [script]);
  return (
    <>
      {error && <ErrorBanner onDismiss={() => speaker.dismissError()}>{error}</ErrorBanner>}
      <Row spread>
        <PlaybackControls speaker={speaker} text={script} />
        <IconButton icon={Settings2} label={words.voice} onClick={() => setIsTuning(true)} />
      </Row>
      {isTuning && <VoiceSettings speaker={speaker} onClose={() => setIsTuning(false)} />}
    </>
  );
}
