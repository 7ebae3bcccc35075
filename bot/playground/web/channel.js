// The open channel: its messages, their scrolling, and presses by pointer or arrow key.

import { Kind, walk } from "./components.js";
import { byId, delegate, h, icon, patch, update } from "./dom.js";
import { ask } from "./live.js";
import { openMenu } from "./menu.js";
import { draw } from "./message.js";
import { openModal } from "./modal.js";
import { avatarOf, commands, emit, messagesIn, on, state } from "./state.js";

const ARROWS = { ArrowLeft: "⬅", ArrowUp: "⬆", ArrowDown: "⬇", ArrowRight: "➡" };
const NEAR_THE_END = 60;
const TROUBLE_MS = 6000;

const scroller = byId("scroller");
const list = byId("messages");
const activities = new Map();

const elementOf = (id) => byId(`message-${id}`);
const messageOf = (element) => state.messages.get(element.closest(".message").dataset.id);
const atEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
const toEnd = () => scroller.scrollTo(0, scroller.scrollHeight);

const keyOf = (id) => `${state.world.me.id} ${id}`;

function activityOf(id) {
  if (!activities.has(keyOf(id))) activities.set(keyOf(id), { pending: null, trouble: "" });
  return activities.get(keyOf(id));
}

function showChannel() {
  showBeginning();
  list.replaceChildren(...messagesIn(state.channel).map((message) => draw(message, activityOf(message.id))));
  if (list.hasChildNodes()) toEnd();
  else scroller.scrollTo(0, 0);
}

function showBeginning() {
  const { channel, world } = state;
  const welcoming = channel.id === world.channels[0].id;
  byId("welcome").hidden = !welcoming;
  byId("beginning").hidden = welcoming;
  byId("open-arcade").disabled = !commands().some(({ name }) => name === "arcade");
  const [emblem, title, line] = channel.dm
    ? [avatarOf(world.bot), world.bot.name, `Direct messages to ${world.me.name} arrive here.`]
    : [h("span.avatar", {}, icon("hash")), `Welcome to #${channel.name}!`, "Type / to start something."];
  patch(byId("beginning"), emblem, h("h2", {}, title), h("p", {}, line));
}

function show(id) {
  const message = state.messages.get(id);
  if (message?.channel !== state.channel.id) return;
  const [old, fresh] = [elementOf(id), draw(message, activityOf(id))];
  if (old) return steadily(heldControl(message), () => update(old, fresh));
  const following = atEnd() || message.user?.id === state.world.me.id;
  list.append(fresh);
  if (following) toEnd();
}

/** The control in use, unless the player has moved on to the `edited` message. */
function heldControl(edited) {
  const held = list.querySelector("[data-control]:hover") ?? list.querySelector("[data-control]:focus");
  if (!held || held.getBoundingClientRect().bottom < scroller.getBoundingClientRect().top) return null;
  const movedOn = edited.user?.id === state.world.me.id && BigInt(edited.id) > BigInt(messageOf(held).id);
  return movedOn ? null : held;
}

/** Makes an edit without moving the held control, unless its message's controls themselves change. */
function steadily(held, edit) {
  const controls = () => held?.closest(".message")?.querySelectorAll("[data-control]").length;
  const [following, count, top] = [atEnd(), controls(), held?.getBoundingClientRect().top];
  edit();
  if (held?.isConnected && controls() === count) scroller.scrollTop += held.getBoundingClientRect().top - top;
  else if (following) toEnd();
}

async function press(id, control, values) {
  const activity = activityOf(id);
  if (activity.pending) return; // As in the apps: one unanswered press on a message, and no sign of the rest.
  activity.pending = control;
  activity.trouble = "";
  show(id);
  const reply = await ask("press", { message: id, control, values });
  activity.pending = null;
  if (reply.modal) openModal(reply.modal);
  if (reply.failed) activity.trouble = "This interaction failed";
  if (reply.stale) activity.trouble = "This interaction failed: the button was gone when your press arrived.";
  if (reply.error) activity.trouble = reply.error;
  const following = atEnd();
  show(id);
  if (!activity.trouble) return;
  if (following) toEnd();
  clearTimeout(activity.timer);
  activity.timer = setTimeout(() => {
    activity.trouble = "";
    show(id);
  }, TROUBLE_MS);
}

function pressArrow(event) {
  const typing =
    event.target.matches("input, textarea") && (event.target !== byId("input") || event.target.value);
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!ARROWS[event.key] || typing || modified || event.defaultPrevented || byId("modal").open) return;
  const message = state.channel && messageInHand();
  const button = message && arrowsOf(message).find((arrow) => answersTo(arrow, event.key));
  if (!button) return;
  event.preventDefault();
  // A held key would walk on blindly.
  if (!event.repeat && !button.disabled) press(message.id, button.custom_id);
}

/** What a drawn emoji shows cannot be told, so such a button is known by an id that ends like `:left`. */
const answersTo = ({ emoji, custom_id }, key) =>
  emoji?.id
    ? custom_id?.endsWith(`:${key.replace("Arrow", "").toLowerCase()}`)
    : emoji?.name.startsWith(ARROWS[key]);
const isArrow = (node) => node.type === Kind.BUTTON && Object.keys(ARROWS).some((key) => answersTo(node, key));
const arrowsOf = (message) => walk(message.components).filter(isArrow);

/** The message that this player last opened or played on. A private note, such as a refusal, does not count. */
function messageInHand() {
  const { id } = state.world.me;
  const opened = (message) => message.user?.id === id && (!message.private || arrowsOf(message).length > 0);
  const since = (message) => BigInt(message.used[id] ?? (opened(message) ? message.id : 0));
  const mine = messagesIn(state.channel).filter(since);
  return mine.sort((a, b) => Number(since(a) - since(b))).at(-1);
}

let aimedAt;
delegate(list, "pointerdown", "[data-control]", (element) => (aimedAt = element.dataset.control));
delegate(list, "click", "[data-control]:not([aria-disabled])", (element, event) => {
  // An edit in mid-click can turn Join into an arrow.
  if (event.detail && event.pointerType && aimedAt !== element.dataset.control) return;
  const { id, components } = messageOf(element);
  const node = walk(components).find((node) => node.custom_id === element.dataset.control);
  if (node.type === Kind.BUTTON) press(id, node.custom_id);
  else if (!activityOf(id).pending) openMenu(element, node, (values) => press(id, node.custom_id, values));
});
delegate(list, "click", ".dismiss", (element) => ask("dismiss", { message: messageOf(element).id }));
delegate(list, "click", ".spoiler", (element) => element.setAttribute("aria-expanded", "true"));
delegate(list, "click", "[data-command]", (element) => emit("compose", element.dataset.command));
document.addEventListener("keydown", pressArrow);

// A notice or a phone's keyboard takes room from the bottom, where the newest message is.
let height = scroller.clientHeight;
new ResizeObserver(() => {
  if (list.hasChildNodes()) scroller.scrollTop += Math.max(0, height - scroller.clientHeight);
  height = scroller.clientHeight;
}).observe(scroller);

on("channel", showChannel);
const redraw = () => messagesIn(state.channel).forEach(({ id }) => show(id));
on("autoplay", redraw);
on("language", redraw);
on("world", showBeginning);
on("message", (message) => show(message.id));
on("removed", (id) => {
  elementOf(id)?.remove();
  activities.delete(keyOf(id));
});
