// Plays the game's samples through Web Audio.

import { music } from "./parlour.js";

const RATE = 44100;
/** The seconds of music that are queued, which is how long the page may be busy without a gap. */
const AHEAD = 0.4;

/** @type {AudioContext | undefined} */
let output;
/** The frame at which the queued music ends. */
let queuedUntil = 0;
let isQueueing = false;

// A browser allows sound only after a touch or a key.
export function allowSoundOnInput() {
  for (const event of ["pointerup", "keydown"]) addEventListener(event, allow, { capture: true });
}

document.addEventListener("visibilitychange", () =>
  document.hidden ? output?.suspend() : startMusic(),
);

function allow() {
  output ??= new AudioContext({ sampleRate: RATE });
  startMusic();
}

/** @param {AudioContext} context @param {Float32Array} samples @param {number} when */
function play(context, samples, when) {
  const buffer = context.createBuffer(2, samples.length / 2, RATE);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side];
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(when);
}

/** @param {Float32Array} samples Left and right in turn. */
export function playEffect(samples) {
  if (output && !document.hidden && samples.length > 0) play(output, samples, 0);
}

/** Queues music for as long as there is any. */
export function startMusic() {
  if (!output || document.hidden) return;
  if (output.state !== "running") output.resume();
  if (!isQueueing) setTimeout(queueMusic, 0, output);
  isQueueing = true;
}

/** @param {AudioContext} context */
function queueMusic(context) {
  isQueueing = false;
  const now = Math.ceil(context.currentTime * RATE);
  if (queuedUntil < now) queuedUntil = now + RATE / 20;
  while (queuedUntil < now + AHEAD * RATE) {
    const samples = music();
    if (!samples) return;
    play(context, samples, queuedUntil / RATE);
    queuedUntil += samples.length / 2;
  }
  isQueueing = !document.hidden;
  if (isQueueing) setTimeout(queueMusic, 100, context);
}
