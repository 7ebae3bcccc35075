// One message: who asked for it, its author, its components, and the notes below it.

import { attachments, component, text } from "./components.js";
import { h, icon } from "./dom.js";
import { avatarOf, state } from "./state.js";
import { freezeOnPhones, now, timestamp } from "./time.js";

export const appTag = () => h("span.tag", {}, "APP");

/** `activity` is what this tab alone knows: the `pending` control, and the `trouble` of the last press. */
export function draw(message, { pending, trouble }) {
  const { bot, me } = state.world;
  const context = { files: message.files, pending };
  const article = h(
    "article.message",
    {
      id: `message-${message.id}`,
      "data-id": message.id,
      "data-revision": message.revision,
      "data-private": message.private,
      "data-pinged": message.pinged.includes(me.id),
    },
    message.command && invocation(message),
    avatarOf(bot),
    h("p.author", {}, h("b", {}, bot.name), appTag(), timestamp(message.at, "sent")),
    h(
      "div.body",
      {},
      message.loading && h("p.thinking", {}, h("span.dots"), `${bot.name} is thinking…`),
      message.content && text(message.content),
      message.classic && attachments(message.files),
      message.components.map((node) => component(node, context)),
    ),
    trouble && h("p.error", { role: "alert" }, icon("alert"), trouble),
    message.private &&
      h("p.private", {}, icon("eye"), "Only you can see this · ", h("button.dismiss", {}, "Dismiss message")),
  );
  freezeOnPhones(article, (message.drawnAt ??= now()));
  return article;
}

function invocation({ user, command }) {
  const name = h("button.mention", { "data-command": command.slice(1) }, command);
  return h("p.invocation", {}, avatarOf(user), h("bdi", {}, user.name), " used ", name);
}
