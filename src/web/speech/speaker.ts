import { messages } from "./messages.ts";
import { Observable } from "./observable.ts";
import { clampVoice, partsOf, savedVoice, type Voice } from "./voice.ts";

export interface SpeakerState {
  status: "idle" | "speaking" | "paused";
  error: string | undefined;
}

const words = messages.speaking;

/** Reads text aloud with the browser's voice. */
export class Speaker extends Observable<SpeakerState> {
  /** What is being read, or was read last. */
  text = "";
  /** The part under way, then those that wait. */
  #parts: string[] = [];
  #voice = clampVoice({});
  /** Held here too because Chrome drops the events of an utterance that nothing refers to. */
  #utterance: SpeechSynthesisUtterance | undefined;
  #isUnlocked = false;

  constructor() {
    super({ status: "idle", error: undefined });
  }

  get isSupported(): boolean {
    return Boolean(globalThis.speechSynthesis);
  }

  /** Call during a tap. Until one request has been made that way, iOS ignores all others. */
  unlock(): void {
    if (this.#isUnlocked || !this.isSupported) return;
    try {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 }));
      this.#isUnlocked = true;
    } catch {
      this.#finish(words.notStarted);
    }
  }

  speak(text: string, voice: Partial<Voice> = savedVoice.get()): void {
    if (!this.isSupported) {
      this.#finish(words.unsupported);
      return;
    }
    this.stop();
    this.#parts = partsOf(text);
    if (this.#parts.length === 0) {
      this.#finish(words.noText);
      return;
    }
    this.text = text;
    this.#voice = clampVoice(voice);
    this.update({ status: "speaking", error: undefined });
    this.#speakPart();
  }

  pause(): void {
    if (this.get().status !== "speaking") return;
    this.update({ status: "paused" });
    speechSynthesis.pause();
  }

  resume(): void {
    if (this.get().status !== "paused") return;
    this.update({ status: "speaking" });
    speechSynthesis.resume();
    // Android ends an utterance when asked to pause it, so that part is said again.
    if (!this.#utterance) this.#speakPart();
  }

  stop(): void {
    const { status } = this.get();
    if (status === "idle") return;
    this.#finish();
    speechSynthesis.cancel();
    // A paused voice stays paused after a cancel, and would swallow the next reply.
    if (status === "paused") speechSynthesis.resume();
  }

  dismissError(): void {
    this.update({ error: undefined });
  }

  #finish(error?: string): void {
    this.#parts = [];
    this.#utterance = undefined;
    this.update({ status: "idle", error });
  }

  #speakPart(): void {
    const [part] = this.#parts;
    if (part === undefined) {
      this.#finish();
      return;
    }
    try {
      const utterance = Object.assign(new SpeechSynthesisUtterance(part), this.#voice);
      utterance.lang = "en-US";
      utterance.onend = () => this.#partEnded(utterance);
      utterance.onerror = ({ error }) => this.#partEnded(utterance, error);
      this.#utterance = utterance;
      speechSynthesis.speak(utterance);
    } catch {
      this.#finish(words.notStarted);
    }
  }

  #partEnded(utterance: SpeechSynthesisUtterance, error?: string): void {
    if (utterance !== this.#utterance) return;
    this.#utterance = undefined;
    if (this.get().status === "paused") return;
    if (error === "interrupted" || error === "canceled") {
      this.#finish();
      return;
    }
    if (error) {
      this.#finish(words.failed(error));
      return;
    }
    this.#parts.shift();
    this.#speakPart();
  }
}
