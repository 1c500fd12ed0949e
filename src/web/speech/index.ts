export { PlaybackControls, VoiceSettings } from "./controls.tsx";
export { Listener } from "./listener.ts";
export { Speaker } from "./speaker.ts";
export { SayButton, useSpeaker } from "./say-button.tsx";
export { savedVoice } from "./voice.ts";
