// A form that the bot has opened.

import { Kind, optionsOf, text } from "./components.js";
import { byId, h, icon } from "./dom.js";
import { ask } from "./live.js";
import { on } from "./state.js";

const PARAGRAPH = 2;
const dialog = byId("modal");

export function openModal(modal) {
  const error = h("p.error", { role: "alert" });
  const cancel = h("button.quiet", { type: "button" }, "Cancel");
  const cross = h("button.quiet", { type: "button", "aria-label": "Close" }, icon("close"));
  const submit = h("button.button", { "data-colour": "blue" }, "Submit");
  const form = h(
    "form",
    { autocomplete: "off" },
    h("header", {}, h("span.avatar.bot"), h("h2", { id: "modal-title" }, modal.title), cross),
    h("div.fields", {}, modal.components.map(field), error),
    h("footer", {}, cancel, submit),
  );
  cancel.onclick = cross.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const values = [...form.querySelectorAll("[data-field]")].map((input) => [
      input.dataset.field,
      valueOf(input),
    ]);
    const reply = await ask("submit", { values: Object.fromEntries(values) });
    submit.disabled = false;
    error.textContent = reply.failed ? "Something went wrong. Try again." : (reply.error ?? "");
    if (!error.textContent) dialog.close();
  };
  dialog.replaceChildren(form);
  if (!dialog.open) dialog.showModal();
  form.querySelector("[data-field]")?.focus();
}

function field(node) {
  if (node.type === Kind.TEXT) return text(node.content);
  const inner = node.component ?? node.components[0];
  const attributes = { "data-field": inner.custom_id, required: inner.required ?? true };
  return h(
    "label",
    {},
    h("b", { "data-required": attributes.required }, node.label ?? inner.label),
    node.description && h("small", {}, node.description),
    inner.type === Kind.TEXT_INPUT ? textInput(inner, attributes) : select(inner, attributes),
  );
}

function textInput(node, attributes) {
  const limits = { minlength: node.min_length, maxlength: node.max_length ?? 4000 };
  const tag = node.style === PARAGRAPH ? "textarea" : "input";
  const input = h(tag, { ...attributes, ...limits, placeholder: node.placeholder, dir: "auto" });
  input.value = node.value ?? "";
  return input;
}

function select(node, attributes) {
  const multiple = node.max_values > 1;
  return h(
    "select",
    { ...attributes, multiple },
    !multiple && h("option", { value: "" }, node.placeholder ?? "Make a selection"),
    optionsOf(node).map((option) =>
      h("option", { value: option.value, selected: option.default }, option.label),
    ),
  );
}

function valueOf(input) {
  if (!input.selectedOptions) return input.value;
  return [...input.selectedOptions].map((option) => option.value).filter(Boolean);
}

on("channel", () => dialog.close());
