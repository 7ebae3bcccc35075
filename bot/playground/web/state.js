// What this tab knows, and the events by which the page's parts hear of changes.

import { avatar } from "./dom.js";

export const state = {
  world: null, // Players, channels, commands and lag, as the server last told them.
  channel: null,
  messages: new Map(), // By id, oldest first.
  connected: false,
  autoplay: true,
};

const listeners = new EventTarget();
export const on = (name, listener) => listeners.addEventListener(name, (event) => listener(event.detail));
export const emit = (name, detail) => listeners.dispatchEvent(new CustomEvent(name, { detail }));

export const commands = () => (state.channel?.dm ? state.world.dmCommands : state.world?.commands) ?? [];
export const textChannels = () => state.world.channels.filter((channel) => !channel.dm);
export const everyone = () => [...state.world.players, state.world.bot];
export const messagesIn = (channel) => [...state.messages.values()].filter((m) => m.channel === channel.id);

export function avatarOf(person) {
  return avatar(
    person.name,
    state.world.players.findIndex((player) => player.id === person.id),
  );
}

/** The address holds the player and the channel, so a reload or a copied link keeps them. */
export const remembered = (name) => new URLSearchParams(location.search).get(name) ?? "";

export function remember(name, value) {
  const address = new URL(location);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

export const addressOf = (channel) => (channel.dm ? "@me" : channel.name);

export function openChannel(channel) {
  state.channel = channel;
  remember("channel", addressOf(channel));
  emit("channel");
}
