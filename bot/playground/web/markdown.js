// Discord's markdown, as elements.

import { h } from "./dom.js";
import { EMOJI, customEmoji, emoji, lettering } from "./lettering.js";
import { everyone, state, textChannels } from "./state.js";
import { timestamp } from "./time.js";

export const link = (address, ...children) =>
  h("a", { href: address, title: address, target: "_blank", rel: "noopener noreferrer" }, ...children);

const wrap = (selector, attributes) => (match) => h(selector, attributes, inline(match[1]));
const nameIn = (things, id, unknown) => things.find((thing) => thing.id === id)?.name ?? unknown;
const mention = (text) => h("span.mention", {}, h("bdi", {}, lettering(text)));

// The apps cut a text off after this many parts that are not plain.
const MOST_NODES = 199;
let room;
const plain = (match) => match.at(-1);

// Tried in order at each place in the text.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, plain],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, (match) => h("pre", {}, h("code", {}, lettering(match[1])))],
  [/(``?)([^]*?[^`])\1(?!`)/y, (match) => h("code", {}, lettering(match[2]))],
  [new RegExp(EMOJI, "uy"), (match) => emoji(match[0])],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap("em")],
  [/(?<![\p{L}\p{N}])_((?:__|\\[^]|[^\\_])+?)_(?![\p{L}\p{N}])/uy, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [
    /\|\|((?:\\[^]|[^\\])+?)\|\|/y,
    (match) => h("button.spoiler", { type: "button" }, h("span", {}, inline(match[1]))),
  ],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => timestamp(match[1] * 1000, match[2] ?? "f")],
  [/<@!?(\d+)>/y, (match) => mention(`@${nameIn(everyone(), match[1], "unknown-user")}`)],
  [/<@&(\d+)>/y, (match) => mention(`@${nameIn(state.world.roles, match[1], "unknown-role")}`)],
  [/<#(\d+)>/y, (match) => mention(`#${nameIn([...textChannels(), ...state.world.voiceChannels], match[1], "unknown")}`)],
  [
    /<\/([-\w ]+):\d+>/y,
    ([, name]) => h("button.mention", { type: "button", "data-command": name }, `/${name}`),
  ],
  [/<a?:(\w+):(\d+)>/y, ([, name, id]) => customEmoji({ id, name })],
  [/\[((?:\\[^]|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match) => link(match[2], inline(match[1]))],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => link(match[1], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link(match[0], match[0])],
  [/[^]/uy, plain],
];

// Tried in order at the start of each line.
const BLOCKS = [
  // As in the apps, a heading loses the # at its end, even an escaped one.
  [/(#{1,3}) +(\S.*?)#* *(?:\n|$)/y, ([, { length }, text]) => h(`h${length + 2}.heading`, {}, inline(text))],
  [/-# +(\S.*)\n?/y, wrap("p.subtext")],
  [/>>> ([^]*)/y, (match) => h("blockquote", {}, blocks(match[1]))],
  [/(?:> .*\n?)+/y, (match) => h("blockquote", {}, blocks(match[0].replace(/^> /gm, "")))],
  [/(?: *(?:[-*]|\d{1,9}\.) +\S.*\n?)+/y, (match) => list(match[0].trimEnd().split("\n"))],
];

export function markdown(source) {
  room = MOST_NODES;
  return blocks(source);
}

function blocks(source) {
  const nodes = [];
  let line = [];
  const endLine = () => {
    if (line.length) nodes.push(h("p", {}, joined(line)));
    line = [];
  };
  for (let at = 0; at < source.length;) {
    const block = (at === 0 || source[at - 1] === "\n") && read(BLOCKS, source, at);
    const found = block || read(INLINE, source, at);
    if (block) {
      endLine();
      if (block.node) nodes.push(block.node);
    } else {
      line.push(found.node);
    }
    at = found.end;
  }
  endLine();
  return nodes;
}

function inline(source) {
  const nodes = [];
  for (let at = 0; at < source.length;) {
    const found = read(INLINE, source, at);
    nodes.push(found.node);
    at = found.end;
  }
  return joined(nodes);
}

function read(rules, source, at) {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (!match) continue;
    if (build !== plain) room -= 1;
    if (room < 0) return { node: "", end: source.length };
    return { node: build(match), end: at + match[0].length };
  }
  return null;
}

function joined(pieces) {
  const nodes = [];
  for (const piece of pieces) {
    if (typeof piece === "string" && typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += piece;
    else nodes.push(piece);
  }
  return nodes.flatMap((node) => (typeof node === "string" ? lettering(node) : node));
}

function list(lines) {
  const indent = (line) => line.search(/\S/);
  const items = [];
  for (const line of lines) {
    if (indent(line) > indent(lines[0])) items.at(-1).nested.push(line);
    else items.push({ text: line.replace(/^ *\S+ +/, ""), nested: [] });
  }
  const start = lines[0].match(/^ *(\d+)/)?.[1];
  const item = ({ text, nested }) => h("li", {}, inline(text), nested.length > 0 && list(nested));
  return h(start ? "ol" : "ul", { start }, items.map(item));
}
