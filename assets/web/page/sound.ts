// Square waves, one note at a time, as from a PC speaker.

const VOLUME = 0.1;

let audio: AudioContext | undefined;
let sounding: { voice: OscillatorNode; rank: number; end: number } | undefined;

// A browser lets sound start only after a key or a tap.
for (const gesture of ["keydown", "click"]) addEventListener(gesture, () => audio?.resume());

export function play(notes: Uint32Array, rank: number) {
  audio ??= new AudioContext();
  let time = audio.currentTime;
  if (sounding && time < sounding.end && rank < sounding.rank) return;
  sounding?.voice.stop();

  const voice = new OscillatorNode(audio, { type: "square" });
  const volume = new GainNode(audio);
  for (let index = 0; index < notes.length; index += 2) {
    const [hertz = 0, milliseconds = 0] = notes.subarray(index);
    voice.frequency.setValueAtTime(hertz, time);
    volume.gain.setValueAtTime(hertz ? VOLUME : 0, time);
    time += milliseconds / 1000;
  }
  voice.connect(volume).connect(audio.destination);
  voice.start();
  voice.stop(time);
  sounding = { voice, rank, end: time };
}
