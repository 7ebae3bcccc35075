// One message: who asked for it, its author, its components, and the notes below it.

import { component, text } from "./components.js";
import { h, icon } from "./dom.js";
import { avatarOf, state } from "./state.js";
import { timestamp } from "./time.js";

export const appTag = () => h("span.tag", {}, "APP");

/** `activity` is what this tab alone knows: the `pending` controls, and the `trouble` of the last press. */
export function draw(message, { pending, trouble }) {
  const { bot } = state.world;
  const context = { files: message.files, pending };
  return h(
    "article.message",
    {
      id: `message-${message.id}`,
      "data-id": message.id,
      "data-revision": message.revision,
      "data-private": message.private,
    },
    message.command && invocation(message),
    avatarOf(bot),
    h("p.author", {}, h("b", {}, bot.name), appTag(), timestamp(message.at, "sent")),
    h(
      "div.body",
      {},
      message.loading && h("p.thinking", {}, h("span.dots"), `${bot.name} is thinking…`),
      message.content && text(message.content),
      message.components.map((node) => component(node, context)),
    ),
    trouble && h("p.error", { role: "alert" }, icon("alert"), trouble),
    message.private &&
      h("p.private", {}, icon("eye"), "Only you can see this · ", h("button.dismiss", {}, "Dismiss message")),
  );
}

function invocation({ user, command }) {
  const name = h("button.mention", { "data-command": command.slice(1) }, command);
  return h("p.invocation", {}, avatarOf(user), h("bdi", {}, user.name), " used ", name);
}
