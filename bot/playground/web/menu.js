// The list that drops from a select. It stands outside the message, so edits do not disturb it.

import { emojiOf, optionsOf } from "./components.js";
import { byId, delegate, h, icon, patch } from "./dom.js";
import { avatarOf, on } from "./state.js";

const GAP = 6;
const TALLEST = 320;

const menu = byId("menu");
let open = null;

/** One choice is sent at once. Several are sent when the list closes, as on Discord; Escape sends none. */
export function openMenu(anchor, node, send) {
  if (open?.anchor === anchor) return close(true);
  close(true);
  const options = optionsOf(node);
  const chosen = new Set(options.filter((option) => option.default).map((option) => option.value));
  const [least, most] = [node.min_values ?? 1, node.max_values ?? 1];
  const active = Math.max(
    0,
    options.findIndex((option) => option.default),
  );
  open = { anchor, options, chosen, least, most, active, send, changed: false };
  anchor.setAttribute("aria-expanded", "true");
  menu.setAttribute("aria-label", anchor.getAttribute("aria-label"));
  menu.setAttribute("aria-multiselectable", most > 1);
  menu.hidden = false;
  draw();
  place(anchor.getBoundingClientRect());
  menu.focus();
  reveal();
}

function place({ top, bottom, left, width }) {
  const below = innerHeight - bottom;
  const drops = below > Math.min(menu.scrollHeight, TALLEST) + 2 * GAP || below > top;
  Object.assign(menu.style, {
    left: `${left}px`,
    width: `${width}px`,
    top: drops ? `${bottom + GAP}px` : "auto",
    bottom: drops ? "auto" : `${innerHeight - top + GAP}px`,
    maxHeight: `${Math.min(TALLEST, (drops ? below : top) - 2 * GAP)}px`,
  });
}

function draw() {
  const { options, chosen, least, most, active } = open;
  const row = (option, index) =>
    h(
      "div.option",
      {
        id: `choice-${index}`,
        role: "option",
        "data-index": index,
        "data-active": index === active,
        "aria-selected": String(chosen.has(option.value)),
        "aria-disabled": most > 1 && chosen.size >= most && !chosen.has(option.value) && "true",
      },
      option.person ? avatarOf(option.person) : emojiOf(option),
      h("span.words", {}, h("b", {}, option.label), option.description && h("small", {}, option.description)),
      chosen.has(option.value) && icon("check"),
    );
  const count = least === most ? most : `${least} to ${most}`;
  const done = h("button.button", { "data-colour": "blue", disabled: chosen.size < least }, "Done");
  patch(menu, options.map(row), most > 1 && h("footer", {}, `Choose ${count}`, done));
  menu.setAttribute("aria-activedescendant", `choice-${active}`);
}

const reveal = () => byId(`choice-${open.active}`)?.scrollIntoView({ block: "nearest" });

function toggle(index) {
  const { options, chosen, least, most } = open;
  const { value } = options[index];
  if (most === 1) {
    open.chosen = new Set(least === 0 && chosen.has(value) ? [] : [value]);
  } else if (!chosen.delete(value)) {
    if (chosen.size >= most) return;
    chosen.add(value);
  }
  Object.assign(open, { active: index, changed: true });
  if (most === 1) close(true);
  else draw();
}

function close(sending) {
  if (!open) return;
  const { anchor, chosen, least, changed, send } = open;
  open = null;
  anchor.setAttribute("aria-expanded", "false");
  anchor.focus({ preventScroll: true });
  menu.hidden = true;
  if (sending && changed && chosen.size >= least) send([...chosen]);
}

menu.addEventListener("keydown", (event) => {
  const last = open.options.length - 1;
  const to = { ArrowUp: open.active - 1, ArrowDown: open.active + 1, Home: 0, End: last }[event.key];
  if (to !== undefined) {
    open.active = Math.max(0, Math.min(to, last));
    draw();
    reveal();
  } else if (event.key === "Enter" || event.key === " ") {
    if (last >= 0) toggle(open.active);
  } else if (event.key === "Escape" || event.key === "Tab") {
    close(event.key === "Tab");
  } else if (!event.key.startsWith("Arrow")) {
    return;
  }
  event.preventDefault();
});
delegate(menu, "click", ".option", (element) => toggle(Number(element.dataset.index)));
delegate(menu, "click", "footer button", () => close(true));
document.addEventListener("pointerdown", ({ target }) => {
  if (!menu.contains(target) && !open?.anchor.contains(target)) close(true);
});
byId("scroller").addEventListener("scroll", () => open && place(open.anchor.getBoundingClientRect()));
addEventListener("resize", () => close(false));
on("channel", () => close(false));
