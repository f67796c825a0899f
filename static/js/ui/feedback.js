// Sounds and vibrations. The sounds are made from a few sine waves, so there is nothing to download.

/** @typedef {{sound: boolean, vibration: boolean}} Switches */

/** A pentatonic scale in hertz. Any of its notes sound well together. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319];
/** Each tune is a list of notes of the scale. Each vibration alternates milliseconds on and off. */
const CELEBRATIONS = {
  small: { tune: [2, 4, 5], vibration: [25, 60, 45] },
  big: { tune: [0, 2, 4, 5, 7, 5, 7, 9], vibration: [30, 60, 30, 60, 30, 60, 160] },
};
const [JUMP_VIBRATION, CHAIN_VIBRATION] = [[10], [10, 40, 14]];
/** A jump is heard when its peg lands. */
const [LANDING_SECONDS, NOTE_SECONDS] = [0.12, 0.13];
const VOLUME = 0.14;

/** @type {AudioContext | undefined} */
let audio;

/**
 * Starting the audio is slow, so it is done when a peg is picked up, and the jump need not wait.
 * A browser suspends it while the page is in the background.
 * @param {Switches} switches
 */
export function prepareSound({ sound }) {
  if (!sound || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {Switches} switches
 * @param {number} chain how many jumps in a row this peg has made
 * @param {keyof CELEBRATIONS} [celebration]
 */
export function giveFeedback(switches, chain, celebration) {
  const { tune = [], vibration = chain > 1 ? CHAIN_VIBRATION : JUMP_VIBRATION } = celebration
    ? CELEBRATIONS[celebration]
    : {};
  // Chromium logs an error if a page vibrates before the player has touched it.
  if (switches.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
  if (!switches.sound) return;
  prepareSound(switches);
  // A low and a high tone that die at once sound like glass on wood.
  playTone(240, LANDING_SECONDS, 0.09);
  playTone(1500, LANDING_SECONDS, 0.025);
  if (chain > 1) playTone(SCALE[Math.min(chain, SCALE.length - 1)], LANDING_SECONDS, 0.3);
  tune.forEach((note, n) => playTone(SCALE[note], LANDING_SECONDS + (n + 1) * NOTE_SECONDS, 0.7));
}

/**
 * @param {number} frequency
 * @param {number} delay
 * @param {number} length both are in seconds
 */
function playTone(frequency, delay, length) {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const [wave, level] = [
    new OscillatorNode(audio, { frequency }),
    new GainNode(audio, { gain: 0 }),
  ];
  // A tone that began or ended at full volume would click.
  level.gain.setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.004)
    .exponentialRampToValueAtTime(VOLUME / 500, start + length);
  wave.connect(level).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}
