import { Volume2 } from "lucide-react";
import {
  useEffect,
  useState,
  useSyncExternalStore,
  type ComponentProps,
  type ReactElement,
} from "react";
import { Button, Note } from "#web/ui";
import { Speaker } from "./speaker.ts";

/** A voice of the page's own, which falls silent when the page goes. */
export function useSpeaker(): [Speaker, ReturnType<Speaker["get"]>] {
  const [speaker] = useState(() => new Speaker());
  useEffect(() => () => speaker.stop(), [speaker]);
  return [speaker, useSyncExternalStore(speaker.subscribe, speaker.get)];
}

export function SayButton({
  text,
  ...rest
}: ComponentProps<typeof Button> & { text: string }): ReactElement {
  const [speaker, { error }] = useSpeaker();
  return (
    <>
      <Button
        variant="soft"
        size="small"
        icon={Volume2}
        onClick={() => speaker.speak(text)}
        {...rest}
      />
      {error && (
        <div role="alert">
          <Note>{error}</Note>
        </div>
      )}
    </>
  );
}
