// The playground's clock, which can be days ahead of the browser's, and timestamps that follow it.

import { h, patch } from "./dom.js";
import { emit, on, state } from "./state.js";

const TICK_MS = 250;
const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
// Each unit, its length in seconds, and the count at which the next unit takes over.
const UNITS = [
  ["second", 1, 60],
  ["minute", 60, 60],
  ["hour", 3600, 24],
  ["day", 86_400, 30],
  ["month", 2_629_800, 12],
  ["year", 31_557_600, Infinity],
];
const phone = matchMedia("(max-width: 759px)");

let offset = Date.now() - performance.now();
export const now = () => performance.now() + offset;

export function setNow(ms) {
  const skipped = Math.abs(ms - now()) > 1000;
  offset = ms - performance.now();
  if (skipped) tick();
}

/** The player's language, in the browser's regional form if it has one: en-GB keeps its 24-hour clock. */
function locale() {
  const chosen = state.world.me.locale;
  return navigator.languages.find((own) => own.slice(0, 2) === chosen.slice(0, 2)) ?? chosen;
}

let spoken;

on("world", () => {
  if (spoken && spoken !== locale()) emit("language");
  spoken = locale();
});

/** `style` is one of Discord's letters, or "sent" for the time beside a message's author. */
export function timestamp(ms, style) {
  const attributes = { datetime: new Date(ms).toISOString(), title: word(ms, "F"), "data-style": style };
  return h("time", attributes, word(ms, style));
}

function word(ms, style) {
  if (style === "R") return fromNow(ms);
  if (style !== "sent") return new Date(ms).toLocaleString(locale(), FORMATS[style]);
  const days = Math.round((midnight(now()) - midnight(ms)) / 86_400_000);
  if (days > 1) return word(ms, "s");
  const day = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(days === 1 ? -1 : 0, "day");
  return `${day[0].toUpperCase()}${day.slice(1)}${locale().startsWith("en") ? " at" : ","} ${word(ms, "t")}`;
}

const midnight = (ms) => new Date(ms).setHours(0, 0, 0, 0);

function fromNow(ms, asOf = now()) {
  const seconds = (ms - asOf) / 1000;
  const [unit, length] = UNITS.find(([, length, most]) => Math.abs(Math.round(seconds / length)) < most);
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / length), unit);
}

/** In the phone apps, a relative time stays as it was when its frame was first drawn. */
export function freezeOnPhones(frame, drawnAt) {
  if (!phone.matches) return;
  for (const element of frame.querySelectorAll("time[data-style=R]")) {
    patch(element, fromNow(Date.parse(element.dateTime), drawnAt));
  }
}

let minute;

function tick() {
  const turned = minute !== (minute = Math.floor(now() / 60_000));
  for (const element of document.querySelectorAll(turned ? "time[data-style]" : "time[data-style=R]")) {
    if (phone.matches && element.dataset.style === "R") continue;
    patch(element, word(Date.parse(element.dateTime), element.dataset.style));
  }
  if (turned) emit("minute");
}

setInterval(tick, TICK_MS);
