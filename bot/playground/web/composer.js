// The box where commands are typed, and the picker above it.

import { byId, delegate, h, icon, patch } from "./dom.js";
import { ask } from "./live.js";
import { openModal } from "./modal.js";
import { avatarOf, commands, on, state } from "./state.js";
import { lineFor, suggest, withOption } from "./suggestions.js";
import { optionsToSend, parse } from "./syntax.js";

const CHIPS_IN_LIST = 3;

const input = byId("input");
const picker = byId("picker");
let offer = { items: [] };
let active = -1;

const notice = (text) => patch(byId("notice"), text && [icon("alert"), text]);

function type(line) {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  refresh();
}

async function refresh() {
  const mine = (offer = suggest(input.value));
  active = offer.unfinished && offer.items.length ? 0 : -1;
  draw();
  if (!mine.more) return;
  mine.items = await mine.more;
  if (offer === mine && !picker.hidden) draw();
}

function draw() {
  const { command, values } = parse(input.value, commands());
  patch(byId("suggestions"), offer.items.map(suggestion));
  patch(byId("signature"), command && signature(command, values));
  showPicker(Boolean(command || offer.items.length));
  input.setAttribute("aria-activedescendant", active < 0 ? "" : `suggestion-${active}`);
  byId(`suggestion-${Math.max(active, 0)}`)?.scrollIntoView({ block: "nearest" });
}

function showPicker(shown) {
  picker.hidden = !shown;
  input.setAttribute("aria-expanded", shown && offer.items.length > 0);
}

function suggestion({ label, description, options = [], person }, index) {
  const chips = options.slice(0, CHIPS_IN_LIST).map(({ name }) => h("span.chip", {}, name));
  const rest = options.length > CHIPS_IN_LIST && h("span.more", {}, `+${options.length - CHIPS_IN_LIST}`);
  const isActive = index === active;
  return h(
    "div.option",
    {
      id: `suggestion-${index}`,
      role: "option",
      "aria-selected": String(isActive),
      "data-active": isActive,
      "data-index": index,
    },
    person && avatarOf(person),
    h(
      "span.words",
      {},
      h("span.line", {}, h("b", {}, label), chips, rest),
      description && h("small", {}, description),
    ),
  );
}

function signature(command, values) {
  const chip = (option) =>
    h(
      "button.chip",
      {
        type: "button",
        tabindex: -1, // The list offers the same options to the keyboard.
        "data-option": option.name,
        "data-current": option === offer.option,
        "data-required": Boolean(option.required),
      },
      option.name,
      values[option.name] && h("b", {}, values[option.name]),
    );
  return [
    h("div.line", {}, h("b", {}, `/${command.name}`), command.options.map(chip)),
    h("small", {}, (offer.option ?? command).description),
  ];
}

function editOption(name) {
  const { command, values } = parse(input.value, commands());
  const others = Object.entries(values).filter(([other, value]) => value && other !== name);
  const line = [`/${command.name}`, ...others.map((entry) => entry.join(":"))].join(" ");
  type(withOption(line, { name }) + (values[name] ?? ""));
}

async function send(line) {
  if (!line.trim()) return;
  const parsed = parse(line, commands());
  showPicker(false);
  if (!parsed.command) {
    const why = line.trim().startsWith("/")
      ? `There is no command ${line.trim()} here.`
      : "Pepita reads only commands.";
    return notice(`${why} Type / to see them all.`);
  }
  let options;
  try {
    options = optionsToSend(parsed);
  } catch (error) {
    return notice(error.message);
  }
  notice("");
  if (input.value === line) input.value = "";
  const reply = await ask("command", { channel: state.channel.id, name: parsed.command.name, options });
  if (reply.modal) openModal(reply.modal);
  if (reply.failed) notice("The application did not respond");
  if (reply.error) {
    notice(reply.error);
    input.value ||= line;
  }
}

input.addEventListener("keydown", (event) => {
  if (picker.hidden || event.isComposing) return;
  const { items } = offer;
  if (event.key === "Escape") {
    showPicker(false);
  } else if (items.length && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    active =
      event.key === "ArrowDown" ? (active + 1) % items.length : (active > 0 ? active : items.length) - 1;
    draw();
  } else if (event.key === "Tab" ? items.length && !event.shiftKey : event.key === "Enter" && active >= 0) {
    type(items[Math.max(active, 0)].line);
  } else {
    return;
  }
  event.preventDefault();
});
input.addEventListener("input", () => {
  notice("");
  refresh();
});
input.addEventListener("click", refresh);
input.addEventListener("blur", () => showPicker(false));
picker.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
delegate(picker, "click", ".option", (element) => type(offer.items[element.dataset.index].line));
delegate(picker, "click", "[data-option]", (element) => editOption(element.dataset.option));
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send(input.value);
});
byId("slash").addEventListener("click", () => type("/"));
byId("open-arcade").addEventListener("click", () => send("/arcade"));
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, dialog, #menu")) return;
  event.preventDefault();
  type(input.value || "/");
});

on("compose", (name) => {
  const command = commands().find((offered) => offered.name === name);
  notice(command ? "" : `There is no command /${name} here.`);
  if (command) type(lineFor(command));
});
on("notice", notice);
on("channel", () => {
  const { channel, world } = state;
  input.placeholder = `Type / for commands ${channel.dm ? `to @${world.bot.name}` : `in #${channel.name}`}`;
  notice("");
  showPicker(false);
});
