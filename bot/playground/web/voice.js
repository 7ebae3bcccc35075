// The voice channel: who is in it, and tones of our own in place of Discord's soundboard sounds.

import { byId, delegate, h, icon, patch } from "./dom.js";
import { ask } from "./live.js";
import { avatarOf, emit, everyone, on, state } from "./state.js";

const SHOWN_MS = 1200;
const VOLUME = 0.15;
// By the name of Discord's sound: an emoji, a waveform, and notes of [start in s, length in s, Hz, final Hz].
const TONES = {
  quack: ["🦆", "square", [[0, 0.12, 520, 880]]],
  "sad horn": ["🎺", "sawtooth", [[0, 0.14, 233, 220], [0.15, 0.3, 196, 147]]],
  "ba dum tss": ["🥁", "sine", [[0, 0.1, 660, 660], [0.11, 0.18, 880, 880]]],
  "golf clap": ["👏", "triangle", [523, 659, 784, 1047].map((hz, n) => [n * 0.11, n < 3 ? 0.12 : 0.5, hz, hz])],
};
const OTHER_TONE = ["🔊", "sine", [[0, 0.2, 440, 440]]];

let audio;
let hiding;

const isIn = (channel) => channel.members.includes(state.world.me.id);

function entry(channel) {
  const members = everyone().filter(({ id }) => channel.members.includes(id));
  const deed = isIn(channel) ? "Leave" : "Join";
  return h(
    "div",
    { "data-key": channel.id },
    h(
      "button.room",
      { "data-channel": isIn(channel) ? "" : channel.id, "aria-label": `${deed} ${channel.name}` },
      icon("speaker"),
      h("span.name", {}, channel.name),
      h("span.deed", {}, deed),
    ),
    h("ul.members", {}, members.map((person) => h("li", {}, avatarOf(person), h("bdi.name", {}, person.name)))),
  );
}

function draw() {
  const channels = state.world.voiceChannels;
  patch(byId("voice"), channels.length > 0 && [h("h2", {}, "Voice channels"), channels.map(entry)]);
}

function play(name) {
  const [emoji, type, notes] = TONES[name] ?? OTHER_TONE;
  patch(byId("sound"), `${emoji} ${name}`);
  clearTimeout(hiding);
  hiding = setTimeout(() => patch(byId("sound")), SHOWN_MS);
  if (!audio) return;
  for (const [after, length, from, to] of notes) {
    const [start, end] = [audio.currentTime + after, audio.currentTime + after + length];
    const [tone, volume] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

delegate(byId("voice"), "click", ".room", async ({ dataset }) => {
  const { error } = await ask("voice", { channel: dataset.channel });
  if (error) emit("notice", error);
});
// A browser lets a page start audio only from a click or a key.
for (const type of ["click", "keydown"]) {
  document.addEventListener(type, ({ target }) => {
    if (target.closest(".room") || state.world?.voiceChannels.some(isIn)) audio ??= new AudioContext();
  });
}
on("world", draw);
on("sound", play);
