// What Discord does not have: the player switcher, time skipping and lag. Also its language and autoplay.

import { byId, delegate, h, icon, patch } from "./dom.js";
import { ask, become } from "./live.js";
import { avatarOf, emit, on, state } from "./state.js";
import { now } from "./time.js";

const lag = byId("lag");

function player(person) {
  const { id, name, admin } = person;
  const address = `/?${new URLSearchParams({ player: name })}`;
  const inNewTab = `Play as ${name} in a new tab`;
  return h(
    "div.player",
    { "data-key": id },
    h(
      "button.entry",
      {
        "aria-current": id === state.world.me.id && "true",
        "aria-label": `Play as ${name}`,
        "data-name": name,
      },
      avatarOf(person),
      h("bdi.name", {}, name),
      admin && h("span.role", { title: "Can manage the server" }, "admin"),
      state.world.roles
        .filter(({ holders }) => holders.includes(id))
        .map((role) => h("bdi.role", { title: role.name }, role.name)),
    ),
    h("a.quiet", { href: address, target: "_blank", title: inNewTab, "aria-label": inNewTab }, icon("link")),
  );
}

function draw() {
  const { me, players } = state.world;
  patch(byId("players"), players.map(player));
  patch(byId("open-panel"), avatarOf(me), h("bdi.name", {}, me.name), icon("down"));
  for (const button of byId("languages").children) {
    button.setAttribute("aria-pressed", button.dataset.locale.slice(0, 2) === me.locale.slice(0, 2));
  }
  byId("manage-roles").checked = state.world.manageRoles;
  lag.value = state.world.lag;
  drawLag();
  drawClock();
}

const drawLag = () => patch(byId("lag-value"), Number(lag.value) ? `${lag.value} ms` : "None");

function drawClock() {
  const time = new Date(now());
  const day = time.toLocaleDateString(undefined, { weekday: "long", day: "numeric", month: "long" });
  patch(
    byId("clock"),
    h("b", {}, time.toLocaleTimeString(undefined, { timeStyle: "short" })),
    h("small", {}, day),
  );
}

async function playAs(name) {
  const { error } = await become(name);
  patch(byId("player-error"), error);
  return !error;
}

async function request(verb, fields) {
  const { error } = await ask(verb, fields);
  if (error) emit("notice", error);
}

delegate(byId("players"), "click", ".entry", (element) => playAs(element.dataset.name));
byId("add-player").addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = event.target.player.value.trim();
  if (name && (await playAs(name))) event.target.reset();
});
delegate(byId("languages"), "click", "button", ({ dataset }) => request("speak", { locale: dataset.locale }));
delegate(byId("skips"), "click", "button:not([aria-busy])", async (button) => {
  button.setAttribute("aria-busy", "true");
  await request("skip", { seconds: button.dataset.hours * 3600 });
  button.removeAttribute("aria-busy");
});
lag.addEventListener("input", drawLag);
lag.addEventListener("change", () => request("lag", { ms: Number(lag.value) }));
byId("manage-roles").addEventListener("change", ({ target }) =>
  request("permit", { manage_roles: target.checked }),
);
byId("autoplay").addEventListener("change", ({ target }) => {
  state.autoplay = target.checked;
  emit("autoplay");
});

on("world", draw);
on("minute", drawClock);
