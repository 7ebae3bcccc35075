// A message's components and files, as elements. Nothing here has a listener: channel.js hears every click.

import { h, icon } from "./dom.js";
import { customEmoji, emoji, lettering } from "./lettering.js";
import { link, markdown } from "./markdown.js";
import { everyone, state, textChannels } from "./state.js";

export const Kind = {
  ROW: 1,
  BUTTON: 2,
  STRING_SELECT: 3,
  TEXT_INPUT: 4,
  USER_SELECT: 5,
  ROLE_SELECT: 6,
  MENTIONABLE_SELECT: 7,
  CHANNEL_SELECT: 8,
  SECTION: 9,
  TEXT: 10,
  THUMBNAIL: 11,
  GALLERY: 12,
  FILE: 13,
  SEPARATOR: 14,
  CONTAINER: 17,
  LABEL: 18,
};
const STYLES = { 1: "blue", 2: "grey", 3: "green", 4: "red" };

export const walk = (nodes) =>
  nodes.flatMap((node) => [node, ...walk([...(node.components ?? []), node.accessory].filter(Boolean))]);

export const text = (content) => h("div.text", {}, markdown(content));

/** `context` has the message's `files`, and the `pending` control that awaits an answer. */
export function component(node, context) {
  const inside = () => node.components.map((child) => component(child, context));
  switch (node.type) {
    case Kind.CONTAINER: {
      const accent = node.accent_color?.toString(16).padStart(6, "0");
      return h("div.container", { style: accent && `--accent: #${accent}` }, inside());
    }
    case Kind.ROW:
      return h("div.row", {}, inside());
    case Kind.SECTION:
      return h("div.section", {}, h("div.texts", {}, inside()), component(node.accessory, context));
    case Kind.TEXT:
      return text(node.content);
    case Kind.THUMBNAIL:
      return h("div.thumbnail", {}, picture(node, context));
    case Kind.GALLERY:
      return h(
        "div.gallery",
        {},
        node.items.map((item) => picture(item, context)),
      );
    case Kind.FILE:
      return download(attached(node.file.url, context));
    case Kind.SEPARATOR:
      return h("hr", { "data-blank": node.divider === false, "data-large": node.spacing === 2 });
    case Kind.BUTTON:
      return button(node, context);
    default:
      return select(node, context);
  }
}

const attached = (url, { files }) => files.find((file) => `attachment://${file.name}` === url);

function picture({ media, description }, context) {
  const file = attached(media.url, context);
  if (!file?.width)
    return h("p.subtext", {}, `A picture that is not shown here: ${description ?? media.url}`);
  return image(file, description ?? "");
}

function image({ url, width, height }, alt) {
  const src = state.autoplay ? url : `${url}?still`;
  return h("img", { src, width, height, alt, style: `--ratio: ${width / height}` });
}

/** A classic message shows all of its files, the pictures first. */
export function attachments(files) {
  const pictures = files.filter((file) => file.width).map((file) => image(file, file.description ?? file.name));
  return [pictures.length > 0 && h("div.gallery", {}, pictures), files.filter((file) => !file.width).map(download)];
}

function download(file) {
  if (!file) return null;
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  const name = h("a", { href: file.url, download: file.name }, file.name);
  return h("div.file", {}, icon("file"), h("div", {}, name, h("p.subtext", {}, size)));
}

// A control is aria-disabled, since a disabled one would lose the keyboard's focus.
const control = (node, { pending }) => ({
  "data-control": node.custom_id,
  "aria-disabled": node.disabled && "true",
  "aria-busy": pending === node.custom_id && "true",
});

export const emojiOf = (node) =>
  node.emoji && (node.emoji.id ? customEmoji(node.emoji) : emoji(node.emoji.name));

function button(node, context) {
  const face = [emojiOf(node), node.label && h("span.label", {}, lettering(node.label))];
  if (/^https?:/.test(node.url) && !node.disabled) {
    return Object.assign(link(node.url, face, icon("link")), { className: "button" });
  }
  return h("button.button", { ...control(node, context), "data-colour": STYLES[node.style] }, face);
}

function select(node, context) {
  const chosen = optionsOf(node).filter((option) => option.default);
  const placeholder = node.placeholder ?? "Make a selection";
  const face = chosen.length
    ? chosen.map((option) => h("span.chosen", {}, emojiOf(option), h("span", {}, lettering(option.label))))
    : h("span.placeholder", {}, lettering(placeholder));
  const attributes = { role: "combobox", "aria-haspopup": "listbox", "aria-label": placeholder };
  return h(
    "button.select",
    { ...control(node, context), ...attributes },
    h("span.face", {}, face),
    icon("down"),
  );
}

/** What a select of any kind offers, in the shape of a string select's options. */
export function optionsOf(node) {
  if (node.type === Kind.STRING_SELECT) return node.options;
  const option = (thing, label) => ({
    value: thing.id,
    label,
    default: node.default_values?.some(({ id }) => String(id) === thing.id),
  });
  if (node.type === Kind.CHANNEL_SELECT)
    return textChannels().map((place) => option(place, `#${place.name}`));
  if (node.type === Kind.ROLE_SELECT) return [];
  return everyone().map((person) => ({ ...option(person, person.name), person }));
}
