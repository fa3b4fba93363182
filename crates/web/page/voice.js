// The browser's own voices. Those that run on a server are never used, since the word would go there.

import { wake } from "./parlour.js";

const synthesis = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);
/** @type {SpeechSynthesisVoice[] | undefined} */
let known;

function voices() {
  if (!known) {
    synthesis?.addEventListener("voiceschanged", forget, { once: true });
    known = synthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  }
  return known;
}

function forget() {
  known = undefined;
  wake();
}

export const canSpeak = () => voices().length > 0;

/** @param {string} text @param {string | undefined} language A code, such as `es`. */
export function speak(text, language) {
  const wanted = language ?? navigator.language.split("-")[0];
  const fitting = voices().filter((voice) => voice.lang.split(/[-_]/)[0] === wanted);
  const voice =
    fitting.find((voice) => voice.lang === navigator.language) ?? fitting[0] ?? voices()[0];
  if (!voice) return;
  synthesis?.cancel();
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
