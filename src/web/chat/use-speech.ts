import { useEffect, useState, useSyncExternalStore } from "react";
import { stored, useStored, type Stored } from "#web/platform";
import { Listener, Speaker } from "#web/speech";

export interface Speech {
  speaker: Speaker;
  readsAloud: boolean;
  /** `latest` is read at once, which is also the tap that iOS waits for. */
  toggleReadAloud: (latest: string) => void;
  microphone: "off" | "listening" | "waiting";
  toggleMicrophone: () => void;
  /** Call during the tap that sends a message, and then with the reply, or without if it failed. */
  onSend: () => void;
  onReply: (reply?: string) => void;
  error: string | undefined;
  dismissError: () => void;
}

const readAloud = stored("device", "readAloud", false);

export function useSpeech(draft: Stored<string>): Speech {
  const [speaker] = useState(() => new Speaker());
  const [listener] = useState(() => new Listener(draft, speaker));
  const speaking = useSyncExternalStore(speaker.subscribe, speaker.get);
  const listening = useSyncExternalStore(listener.subscribe, listener.get);
  const readsAloud = useStored(readAloud) && speaker.isSupported;

  useEffect(
    () => () => {
      listener.close();
      speaker.stop();
    },
    [listener, speaker],
  );

  return {
    speaker,
    readsAloud,
    toggleReadAloud(latest) {
      readAloud.set(!readsAloud);
      if (readsAloud) speaker.stop();
      else speaker.speak(latest);
    },
    microphone: listening.status,
    toggleMicrophone() {
      if (listening.status !== "off") {
        listener.stop();
        return;
      }
      speaker.stop();
      listener.start();
    },
    onSend() {
      listener.hold(true);
      speaker.stop();
      if (readsAloud) speaker.unlock();
    },
    onReply(reply) {
      if (reply && readAloud.get() && speaker.isSupported) speaker.speak(reply);
      listener.hold(false);
    },
    error: listening.error ?? speaking.error,
    dismissError() {
      speaker.dismissError();
      if (listening.error) listener.close();
    },
  };
}
