import { clamp } from "#domain/scoring";
import { stored } from "#web/platform";

export interface Voice {
  rate: number;
  pitch: number;
  volume: number;
}

const USUAL_VOICE: Voice = { rate: 1, pitch: 1, volume: 1 };

export const savedVoice = stored<Partial<Voice>>("device", "voice", USUAL_VOICE);

const RANGES: Record<keyof Voice, [least: number, most: number]> = {
  rate: [0.1, 10],
  pitch: [0, 2],
  volume: [0, 1],
};

/** Chrome's voices stall, with no end event, about 200 characters into an utterance. */
const LONGEST_PART = 160;
const BREAKS = [/^[^]*[.!?]["”]?\s/, /^[^]*[,;:]\s/, /^[^]*\s/];

export function clampVoice(voice: Partial<Voice>): Voice {
  const held = (key: keyof Voice): number => {
    const value = voice[key] ?? NaN;
    return Number.isFinite(value) ? clamp(value, ...RANGES[key]) : USUAL_VOICE[key];
  };
  return { rate: held("rate"), pitch: held("pitch"), volume: held("volume") };
}

/** Short parts, each cut at the most natural pause that it has. */
export function partsOf(text: string): string[] {
  const rest = text.trim();
  if (rest.length <= LONGEST_PART) return rest ? [rest] : [];
  const most = rest.slice(0, LONGEST_PART);
  const part = BREAKS.map((pause) => pause.exec(most)?.[0]).find(Boolean) ?? most;
  return [part.trim(), ...partsOf(rest.slice(part.length))];
}
