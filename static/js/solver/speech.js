// Speaks with the browser's own voices. One that runs on a server would send the words away, and would
// fall silent offline, so only those that run on the device are used.

import { language } from "../ui/i18n.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
/**
 * What is being said. Chrome sends no "end" for an utterance that nothing refers to.
 * @type {SpeechSynthesisUtterance | null}
 */
let current = null;

/**
 * Android writes "en_GB" for "en-GB".
 * @param {SpeechSynthesisVoice} voice
 */
const tagOf = (voice) => voice.lang.replace("_", "-");

/** The voice for the page's language, if there is one. The player's own accent is preferred. */
export function localVoice() {
  const voices = (synthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language);
  return voices.find((voice) => voice.default) ??
    voices.find((voice) => navigator.languages.includes(tagOf(voice))) ?? voices.at(0);
}

/**
 * A browser may list its voices only some time after the page has loaded.
 * @param {() => void} listener
 */
export const onVoicesChanged = (listener) => synthesis?.addEventListener("voiceschanged", listener);

/**
 * Says a text, in place of whatever is being said.
 * @param {string} text
 * @param {(wasSaid: boolean) => void} onEnd it is not called if `hush` or another text comes first
 */
export function speak(text, onEnd) {
  hush();
  const voice = localVoice();
  if (!voice) return onEnd(false);
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice,
    lang: tagOf(voice),
  });
  utterance.onend = () => current === utterance && onEnd(true);
  utterance.onerror = () => current === utterance && onEnd(false);
  current = utterance;
  synthesis?.speak(utterance);
}

export function hush() {
  const wasSpeaking = current !== null;
  current = null;
  if (wasSpeaking) synthesis?.cancel();
}
