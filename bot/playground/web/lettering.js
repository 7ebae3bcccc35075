// Text whose layout owes nothing to the computer's fonts: what the page's own fonts lack gets a fixed box.

import { h } from "./dom.js";
import { state } from "./state.js";

/** The characters that both of the page's fonts have, as the inside of a character class. */
export const DRAWN = " -~\u00A0-¬®-ēĖ-ħĪīĮ-ķĹ-ľŁ-ňŊ-ōŐ-šŤťŪ-žȘ-ț–—‘’‚“”„†‡•…‹›€™←↑→↓−≠≤≥";

const PICTOGRAPH = String.raw`(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier}|\p{Emoji}\uFE0F\u20E3?|(?![${DRAWN}])\p{Extended_Pictographic})[\u{E0020}-\u{E007F}]*`;
export const EMOJI = String.raw`\p{RI}{2}|${PICTOGRAPH}(?:\u200D${PICTOGRAPH})*`;

const WIDE = String.raw`[\p{sc=Han}\p{scx=Hira}\p{sc=Kana}\p{sc=Hang}\uFF00-\uFF60]`;
const LETTER = String.raw`(?:(?![${DRAWN}]|${WIDE})\p{L}\p{M}*|[A-Za-z]\p{M}+)`;
const LEFTWARD = String.raw`[\p{sc=Arab}\p{sc=Hebr}]`;
// Letters that join share a box. So do words that run leftward, or they would change places.
const WORD = String.raw`${LETTER}(?:${LETTER}|(?<=${LEFTWARD}) (?=${LEFTWARD})){0,19}`;
const SYMBOL = String.raw`[^${DRAWN}\s\p{Cf}]\p{M}*`;
const UNDRAWN = new RegExp(`(${EMOJI})|(${WORD})|(${SYMBOL})`, "gu");
const characters = new Intl.Segmenter();

export const emoji = (text) => h("span.emoji", {}, text);

/** One of the application's own. As on Discord, one that has been deleted shows as its name. */
export function customEmoji({ id, name }) {
  const alt = `:${name}:`;
  if (!state.world.emoji.includes(id)) return alt;
  return h("span.emoji", {}, h("img", { src: `/emojis/${id}`, alt }), h("span", { hidden: true }, alt));
}

function box([text, isEmoji, isWord]) {
  if (isEmoji) return emoji(text);
  if (!isWord) return h("span.symbol", {}, text);
  return h("span.word", { style: `--letters: ${[...characters.segment(text)].length}` }, text);
}

/** Plain text, as strings and boxes. */
export function lettering(text) {
  const nodes = [];
  let from = 0;
  for (const match of text.matchAll(UNDRAWN)) {
    nodes.push(text.slice(from, match.index), box(match));
    from = match.index + match[0].length;
  }
  return [...nodes, text.slice(from)];
}
