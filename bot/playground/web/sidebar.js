// The list of channels with their unread marks, and the header of the open one.

import { byId, delegate, h, icon, patch } from "./dom.js";
import { appTag } from "./message.js";
import { avatarOf, messagesIn, on, openChannel, state } from "./state.js";

// Kept by the browser, so that a DM is still unread after a reload or a change of player.
const readKey = (channel) => `read ${state.world.me.id} ${channel.id}`;

function unread(channel) {
  const read = BigInt(localStorage.getItem(readKey(channel)) ?? 0);
  return messagesIn(channel).filter((message) => BigInt(message.id) > read).length;
}

const face = (channel) =>
  channel.dm
    ? [avatarOf(state.world.bot), h("span.name", {}, state.world.bot.name), appTag()]
    : [icon("hash"), h("span.name", {}, channel.name)];

function entry(channel) {
  const count = unread(channel);
  return h(
    "button.entry",
    {
      "data-key": channel.id,
      "aria-current": channel.id === state.channel.id && "page",
      "data-unread": count > 0,
    },
    face(channel),
    channel.dm && count > 0 && h("span.badge", { "aria-label": `${count} unread` }, String(count)),
  );
}

function draw() {
  const { world, channel } = state;
  const newest = messagesIn(channel).at(-1);
  if (newest && unread(channel)) localStorage.setItem(readKey(channel), newest.id);
  const dm = world.channels.find(({ dm }) => dm);
  const waiting = unread(dm);
  patch(byId("server"), world.server);
  patch(byId("channels"), world.channels.filter((other) => other !== dm).map(entry));
  patch(byId("dms"), entry(dm));
  patch(byId("title"), face(channel));
  patch(byId("unread"), String(waiting));
  byId("unread").hidden = !waiting;
  document.title = `${waiting ? `(${waiting}) ` : ""}${world.me.name} · ${world.bot.name}’s playground`;
}

delegate(byId("sidebar"), "click", ".entry", (element) => {
  openChannel(state.world.channels.find(({ id }) => id === element.dataset.key));
});
for (const change of ["world", "channel", "message", "removed"]) on(change, draw);
