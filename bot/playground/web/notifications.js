// What a phone's lock screen would show of each new DM, and of each message that pings the player.

import { byId, h } from "./dom.js";
import { markdown } from "./markdown.js";
import { avatarOf, on, state } from "./state.js";

const SHOWN_MS = 8000;
const MOST_SHOWN = 3;

const tray = byId("notifications");

function notify(message) {
  const { me, bot, channels } = state.world;
  const channel = channels.find(({ id }) => id === message.channel);
  const isNews = message.revision === 0 && message.user?.id !== me.id;
  if (!isNews || !(channel?.dm || message.pinged.includes(me.id))) return;
  // Only `content` gets there. A Components V2 message has none.
  const words = markdown(message.content).map((block) => block.textContent);
  const notification = h(
    "div.notification",
    {},
    avatarOf(bot),
    h("b", {}, channel.dm ? bot.name : `${bot.name} in #${channel.name}`),
    h("small", {}, "Lock screen"),
    h("p", {}, words.join("\n")),
  );
  tray.append(notification);
  if (tray.childElementCount > MOST_SHOWN) tray.firstElementChild.remove();
  setTimeout(() => (notification.hidden = true), SHOWN_MS);
}

on("message", notify);
