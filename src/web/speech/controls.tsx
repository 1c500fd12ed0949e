import { Pause, Play, RotateCcw, Square } from "lucide-react";
import { useSyncExternalStore, type ReactElement } from "react";
import { formatPercent, useStored } from "#web/platform";
import { Button, Dialog, IconButton, Note, Row, Slider } from "#web/ui";
import { messages } from "./messages.ts";
import type { Speaker } from "./speaker.ts";
import { clampVoice, savedVoice } from "./voice.ts";

/** In percent, and narrower than a browser allows: beyond these a voice is hard to follow. */
const SLIDERS = [
  { key: "rate", min: 50, max: 150 },
  { key: "pitch", min: 50, max: 150 },
  { key: "volume", min: 10, max: 100 },
] as const;

/** Pause, resume and stop while the voice speaks. At other times, a way to hear `text` again. */
export function PlaybackControls({
  speaker,
  text,
}: {
  speaker: Speaker;
  text: string;
}): ReactElement {
  const { status } = useSyncExternalStore(speaker.subscribe, speaker.get);
  const words = messages.controls;
  if (status === "idle") {
    return (
      <Button variant="quiet" size="small" icon={RotateCcw} onClick={() => speaker.speak(text)}>
        {words.again}
      </Button>
    );
  }
  const isPaused = status === "paused";
  return (
    <Row gap={2} role="group" aria-label={words.group}>
      <IconButton
        variant="soft"
        icon={isPaused ? Play : Pause}
        label={isPaused ? words.resume : words.pause}
        onClick={() => (isPaused ? speaker.resume() : speaker.pause())}
      />
      <IconButton variant="soft" icon={Square} label={words.stop} onClick={() => speaker.stop()} />
      <Note>{isPaused ? words.paused : words.speaking}</Note>
    </Row>
  );
}

export function VoiceSettings({
  speaker,
  onClose,
}: {
  speaker: Speaker;
  onClose: () => void;
}): ReactElement {
  const voice = clampVoice(useStored(savedVoice));
  const words = messages.settings;
  return (
    <Dialog title={words.open} onClose={onClose}>
      {SLIDERS.map(({ key, ...range }) => (
        <Slider
          key={key}
          {...range}
          label={words[key]}
          value={Math.round(voice[key] * 100)}
          valueText={formatPercent(voice[key] * 100)}
          onChange={(percent) => savedVoice.set({ ...voice, [key]: percent / 100 })}
        />
      ))}
      <Button variant="secondary" icon={Play} onClick={() => speaker.speak(words.sample)}>
        {words.try}
      </Button>
      <Note>{words.privacy}</Note>
    </Dialog>
  );
}
