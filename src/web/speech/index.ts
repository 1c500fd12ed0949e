export { PlaybackControls, savedVoice, VoiceSettings } from "./controls.tsx";
export { Listener } from "./listener.ts";
export { Speaker } from "./speaker.ts";
export { SayButton, useSpeaker } from "./say-button.tsx";
