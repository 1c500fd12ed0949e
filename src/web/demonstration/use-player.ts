import { useEffect, useEffectEvent, useState } from "react";
import { clamp } from "#domain/scoring";
import { stored, useStored } from "#web/platform";
import { useSpeaker } from "#web/speech";

/** With no voice, a caption stays for as long as a slow reader needs. */
const MS_A_WORD = 450;
const PAUSE_MS = 1200;

const narrates = stored("device", "demonstration.narrates", true);

export interface Player {
  at: number;
  isPlaying: boolean;
  isNarrated: boolean;
  voiceError: string | undefined;
  toggle: () => void;
  goTo: (at: number) => void;
  toggleNarration: () => void;
}

/** Plays `captions` in turn. Each lasts until it has been spoken, or else until it can be read. */
export function usePlayer(captions: readonly string[]): Player {
  const [at, setAt] = useState(0);
  const [isPlaying, setIsPlaying] = useState(false);
  const [speaker, { error: voiceError }] = useSpeaker();
  const isNarrated = useStored(narrates) && speaker.isSupported;
  const isLast = at === captions.length - 1;
  const caption = captions[at] ?? "";
  const moveOn = useEffectEvent(() => (isLast ? setIsPlaying(false) : setAt(at + 1)));

  useEffect(() => {
    if (!isPlaying) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const readingMs = PAUSE_MS + caption.split(" ").length * MS_A_WORD;
    const waitUnlessSpeaking = (): void => {
      const { status, error } = speaker.get();
      clearTimeout(timer);
      if (status === "idle")
        timer = setTimeout(moveOn, isNarrated && !error ? PAUSE_MS : readingMs);
    };
    if (isNarrated) speaker.speak(caption);
    waitUnlessSpeaking();
    const unsubscribe = speaker.subscribe(waitUnlessSpeaking);
    return () => {
      unsubscribe();
      clearTimeout(timer);
      speaker.stop();
    };
  }, [at, caption, isPlaying, isNarrated, speaker]);

  return {
    at,
    isPlaying,
    isNarrated,
    voiceError,
    goTo: (to) => setAt(clamp(to, 0, captions.length - 1)),
    toggle() {
      speaker.unlock();
      if (isLast && !isPlaying) setAt(0);
      setIsPlaying(!isPlaying);
    },
    toggleNarration() {
      speaker.unlock();
      narrates.set(!isNarrated);
    },
  };
}
