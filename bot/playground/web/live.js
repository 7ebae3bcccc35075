// The socket to the server: requests with their replies, news, and coming back after a restart.

import { addressOf, emit, openChannel, remember, remembered, state } from "./state.js";
import { setNow } from "./time.js";

const RETRY_MS = 700;
const OFFLINE = { error: "The playground is not running. This page reconnects when it is back." };

const waiting = new Map();
let socket;
let serial = 0;

export function connect() {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onopen = async () => {
    const { error } = await become(remembered("player"));
    if (!error) return;
    await become("");
    emit("notice", error);
  };
  socket.onclose = () => {
    state.connected = false;
    for (const id of waiting.keys()) settle(id, OFFLINE);
    emit("connection");
    setTimeout(connect, RETRY_MS);
  };
}

export const become = (name) => ask("become", { name });

/** Resolves with the reply, which has an `error` if the request was refused. */
export function ask(verb, fields) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
  const id = ++serial;
  socket.send(JSON.stringify({ id, request: { do: verb, ...fields } }));
  return new Promise((resolve) => {
    waiting.set(id, resolve);
    document.body.toggleAttribute("data-waiting", true);
  });
}

function settle(id, reply) {
  waiting.get(id)?.(reply);
  waiting.delete(id);
  document.body.toggleAttribute("data-waiting", waiting.size > 0);
}

function receive(event) {
  setNow(event.now);
  if (event.history) state.messages = new Map(event.history.map((message) => [message.id, message]));
  if (event.world) state.world = event.world;
  if (event.history || (event.world && !state.world.channels.some(({ id }) => id === state.channel?.id))) {
    arrive();
  }
  if (event.world) emit("world");
  if (event.message) {
    state.messages.set(event.message.id, event.message);
    emit("message", event.message);
  }
  if (event.removed) {
    state.messages.delete(event.removed);
    emit("removed", event.removed);
  }
  if (event.sound) emit("sound", event.sound);
  if ("reply" in event) settle(event.reply, event);
}

function arrive() {
  const { channels, me } = state.world;
  state.connected = true;
  remember("player", me.name);
  openChannel(channels.find((channel) => addressOf(channel) === remembered("channel")) ?? channels[0]);
  emit("connection");
}
