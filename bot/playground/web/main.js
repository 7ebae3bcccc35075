// Starts the page's parts, and runs its frame: the status line, and the drawers of a narrow window.

import "./channel.js";
import "./composer.js";
import "./notifications.js";
import "./panel.js";
import "./sidebar.js";
import "./voice.js";
import { byId, patch } from "./dom.js";
import { connect } from "./live.js";
import { on, state } from "./state.js";

const openers = [byId("open-sidebar"), byId("open-panel")];
const drawerOf = (opener) => byId(opener.getAttribute("aria-controls"));

function openDrawer(chosen) {
  for (const opener of openers) {
    if (drawerOf(opener).hasAttribute("data-open") && drawerOf(opener).contains(document.activeElement))
      opener.focus();
    opener.setAttribute("aria-expanded", opener === chosen);
    drawerOf(opener).toggleAttribute("data-open", opener === chosen);
  }
  if (chosen) drawerOf(chosen).querySelector("[aria-current]")?.focus();
}

function drawStatus() {
  const trouble = !state.connected
    ? "The playground is not running. Start it again with “pepita play”: this page will reconnect."
    : !state.world.online && "Waiting for the bot to connect…";
  patch(byId("status"), trouble);
}

for (const opener of openers) opener.addEventListener("click", () => openDrawer(opener));
byId("scrim").addEventListener("click", () => openDrawer(null));
document.addEventListener("keydown", (event) => event.key === "Escape" && openDrawer(null));
on("channel", () => openDrawer(null));
on("connection", drawStatus);
on("world", drawStatus);
// A font that came after the messages would move them.
await Promise.allSettled([...document.fonts].map((font) => font.load()));
connect();
