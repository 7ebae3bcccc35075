// What the picker offers for a typed line. Each suggestion has the whole `line` that taking it gives.

import { ask } from "./live.js";
import { commands, everyone, state, textChannels } from "./state.js";
import { parse } from "./syntax.js";

const [BOOLEAN, USER, CHANNEL] = [5, 6, 7];
const has = (text, typed) => text.toLowerCase().includes(typed.toLowerCase());
const same = (one, other) => String(one).toLowerCase() === other.toLowerCase();

export const withOption = (line, option) => `${line.trimEnd()} ${option.name}:`;

/** What the box holds once a command has been picked. */
export const lineFor = ({ name, options }) =>
  options[0]?.required ? withOption(`/${name}`, options[0]) : `/${name} `;

/**
 * Gives the `items`, and the `option` whose value is being typed. While the line is `unfinished`, Enter
 * takes the first item rather than sending. `more` is a promise of the bot's own suggestions.
 */
export function suggest(line) {
  if (!line.trimStart().startsWith("/")) return { items: [] };
  const { command, values, last, loose } = parse(line, commands());
  if (!command || !/\s/.test(line.trimStart())) return { items: commandItems(line), unfinished: !command };

  const unused = command.options.filter((option) => !(option.name in values));
  const word = line.match(/\S*$/)[0];
  const typed = last ? values[last.option.name] : loose;
  const pastValue = last ? typed && line.length - word.length > last.start && typed !== word : loose === word;
  const named = unused.filter((option) => pastValue && option.name.startsWith(word.toLowerCase()));
  if (named.length || !last) {
    const before = line.slice(0, line.length - word.length);
    return { items: named.map((option) => optionItem(before, option)) };
  }

  const { option, start } = last;
  const item = ({ name, value, person }) => ({
    label: name,
    person,
    line: `${line.slice(0, start)}${value} `,
  });
  if (typed && !word) return { items: [], option };
  if (option.autocomplete) {
    const filled = Object.entries(values).filter(([name, value]) => value || name === option.name);
    const request = { channel: state.channel.id, name: command.name, options: Object.fromEntries(filled) };
    return { items: [], option, more: ask("suggest", request).then(({ choices = [] }) => choices.map(item)) };
  }
  const known = valuesOf(option);
  const finished = known.some(({ name, value, id }) => [name, value, id].some((text) => same(text, typed)));
  return { items: known.filter(({ value }) => has(value, typed)).map(item), option, unfinished: !finished };
}

function commandItems(line) {
  const typed = line.trim().slice(1);
  const rank = ({ name }) => (same(name, typed) ? 0 : name.startsWith(typed.toLowerCase()) ? 1 : 2);
  return commands()
    .filter(({ name }) => has(name, typed))
    .sort((one, other) => rank(one) - rank(other))
    .map(({ name, description, options }) => ({
      label: `/${name}`,
      description,
      options,
      line: lineFor({ name, options }),
    }));
}

function optionItem(line, option) {
  return { label: option.name, description: option.description, line: withOption(line, option) };
}

function valuesOf(option) {
  if (option.choices) return option.choices.map(({ name, value }) => ({ name, value: name, id: value }));
  if (option.type === BOOLEAN) return ["True", "False"].map((name) => ({ name, value: name, id: name }));
  if (option.type === USER) {
    return everyone().map((person) => ({
      name: person.name,
      value: `@${person.name}`,
      id: person.id,
      person,
    }));
  }
  if (option.type !== CHANNEL) return [];
  return textChannels().map(({ name }) => ({ name: `#${name}`, value: `#${name}`, id: name }));
}
