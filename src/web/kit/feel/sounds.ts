/** One voice of a sound: a tone or filtered noise whose pitch slides, and whose loudness dies away. Times are in seconds. */
interface Voice {
  readonly wave: OscillatorType | "noise";
  readonly hertz: readonly [from: number, to: number];
  readonly length: number;
  readonly gain: number;
  readonly delay?: number;
}

const tune = (notes: readonly number[], step: number, delay: number): Voice[] =>
  notes.map((note, index) => ({
    wave: "triangle",
    hertz: [note, note],
    length: index === notes.length - 1 ? 0.6 : 0.2,
    gain: 0.2,
    delay: delay + index * step,
  }));

const BLAST: readonly Voice[] = [
  { wave: "noise", hertz: [2400, 120], length: 0.35, gain: 0.5 },
  { wave: "sine", hertz: [150, 45], length: 0.3, gain: 0.5 },
];

const SOUNDS = {
  move: [
    { wave: "triangle", hertz: [420, 180], length: 0.07, gain: 0.25 },
    { wave: "noise", hertz: [3000, 800], length: 0.03, gain: 0.12 },
  ],
  miss: [
    { wave: "sine", hertz: [260, 780], length: 0.11, gain: 0.22 },
    { wave: "noise", hertz: [3500, 700], length: 0.3, gain: 0.08, delay: 0.04 },
  ],
  hit: BLAST,
  sunk: [
    ...BLAST,
    { wave: "noise", hertz: [1400, 60], length: 0.8, gain: 0.5, delay: 0.14 },
    { wave: "triangle", hertz: [330, 70], length: 0.75, gain: 0.16, delay: 0.16 },
  ],
  won: tune([523, 659, 784, 1047], 0.12, 0.4),
  lost: tune([392, 330, 262], 0.22, 0.4),
} satisfies Record<string, readonly Voice[]>;

export type Cue = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function playSound(cue: Cue): void {
  audio ??= new AudioContext();
  // Sounds made while the browser holds the context back would all burst out together later.
  const asked = performance.now();
  const play = (): void => {
    if (performance.now() - asked < 300) for (const voice of SOUNDS[cue]) sound(audio!, voice);
  };
  if (audio.state === "running") play();
  else audio.resume().then(play, () => {});
}

function sound(context: AudioContext, { wave, hertz: [from, to], length, gain, delay = 0 }: Voice): void {
  const start = context.currentTime + delay;
  const end = start + length;
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(gain, start + 0.005);
  loudness.gain.exponentialRampToValueAtTime(0.001, end);
  const pitched =
    wave === "noise" ? context.createBiquadFilter() : Object.assign(context.createOscillator(), { type: wave });
  pitched.frequency.setValueAtTime(from, start);
  pitched.frequency.exponentialRampToValueAtTime(to, end);
  pitched.connect(loudness).connect(context.destination);
  const source = "start" in pitched ? pitched : noise(context, length);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  return Object.assign(context.createBufferSource(), { buffer });
}
