// Building and updating elements. Text only ever becomes text nodes, never markup.

export const byId = (id) => document.getElementById(id);

/** h("p.error", {role: "alert"}, "text", child). Absent attributes and children are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false) setAttribute(element, name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter(Boolean);

function setAttribute(element, name, value) {
  // The content security policy refuses a style attribute, but not the style property.
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

const letters = new Intl.Segmenter();
const AVATAR_COLOURS = [
  "#ffb3c1",
  "#a9ddf3",
  "#9bd27c",
  "#ffd35c",
  "#c5b3ee",
  "#f9a58f",
  "#8fe0cf",
  "#f6dfb2",
];

/** `seat` is the player's place in the list, or -1 for the bot. */
export function avatar(name, seat) {
  if (seat < 0) return h("span.avatar.bot");
  const [{ segment }] = letters.segment(name);
  const style = `background-color: ${AVATAR_COLOURS[seat % AVATAR_COLOURS.length]}`;
  return h("span.avatar", { style, "aria-hidden": "true", "data-initial": segment.toUpperCase() });
}

/**
 * Gives `parent` these children, by changing the nodes that it has rather than replacing them. So a
 * button keeps its focus and a half-made click, and a picture stays up until the next one has loaded.
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const nodes = present(children).map((child) => {
    const fresh = child instanceof Node ? child : document.createTextNode(child);
    const index = spare.findIndex((old) => kindOf(old) === kindOf(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

const kindOf = (node) => `${node.nodeName} ${node.classList?.[0]} ${node.dataset?.key}`;

export function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    // What the player has opened stays open.
    if (!fresh.hasAttribute(name) && name !== "aria-expanded") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  }
  patch(old, [...fresh.childNodes]);
  return old;
}

/** Calls `handle(element, event)` for events on or within the descendants that match. */
export function delegate(root, type, selector, handle) {
  root.addEventListener(type, (event) => {
    const element = event.target.closest(selector);
    if (element) handle(element, event);
  });
}
