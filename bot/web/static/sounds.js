// Quiet sounds, made of noise and sine waves, and the switch for them.

import { find } from "./elements.js";
import { inBrowser } from "./storage.js";

const OFF = "sounds off";
const MOST_FLICKS = 10;
// In seconds.
const FLICK = 0.07;
const BETWEEN_FLICKS = 0.04;
/** In hertz: a major chord, from C upwards. */
const CHIME = [523, 659, 784, 1047];

const setting = find("#sounds", HTMLInputElement);

/** @type {AudioContext | undefined} */
let audio;

/** @param {number} cards How many cards land, one after another. */
export function playCards(cards) {
  if (!setting.checked || !audio) return;
  for (let n = 0; n < Math.min(cards, MOST_FLICKS); n++) flick(audio, n * BETWEEN_FLICKS);
}

export function playWin() {
  if (!setting.checked || !audio) return;
  for (const [n, frequency] of CHIME.entries()) {
    const tone = new OscillatorNode(audio, { frequency });
    sound(tone, tone, { delay: 0.3 + 0.11 * n, seconds: 0.7, volume: 0.05 });
  }
}

/**
 * Play the sound of one card landing on felt: a burst of filtered noise, varied at random.
 * @param {AudioContext} context
 * @param {number} delay
 */
function flick(context, delay) {
  const buffer = context.createBuffer(1, FLICK * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const frequency = 1500 + 700 * Math.random();
  const filter = noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency }));
  sound(noise, filter, { delay, seconds: FLICK, volume: 0.2 });
}

/**
 * Play a source, fading from its volume to nothing.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The source, or a filter that it is connected to.
 * @param {{delay: number, seconds: number, volume: number}} shape
 */
function sound(source, output, { delay, seconds, volume }) {
  const { context } = source;
  const start = context.currentTime + delay;
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setValueAtTime(volume, start);
  fader.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(fader).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** Start or resume audio. A browser allows it only after input, and may suspend it when hidden. */
function wake() {
  if (!setting.checked) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

setting.checked = !inBrowser.get(OFF);
setting.addEventListener("change", () => {
  inBrowser.set(OFF, setting.checked ? null : "yes");
  wake();
  playCards(1);
});
addEventListener("pointerup", wake, { capture: true });
addEventListener("keydown", wake, { capture: true });
