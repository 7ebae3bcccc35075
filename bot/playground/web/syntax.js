// Reads a typed line such as "/maze mode:hard field:*.O/.O./.^.". The server checks the values.

/**
 * Gives the `command`, its `values` by option name, and the `last` option with the place where its value
 * starts. A value runs up to the next option's name, so it may hold spaces. Words before any option's
 * name are `loose`.
 */
export function parse(line, commands) {
  const starts = ({ name }) => line.match(new RegExp(`^\\s*/${name.replaceAll(" ", "\\s+")}(?:\\s+|$)`, "i"));
  const command = commands.find(starts);
  if (!command) return {};
  const from = starts(command)[0].length;
  const marks = [];
  for (const { 1: name, 0: mark, index } of line.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = command.options.find((option) => option.name === name.toLowerCase());
    const isNew = option && !marks.some((earlier) => earlier.option === option);
    if (isNew) marks.push({ option, index, start: index + mark.length });
  }
  const valueOf = ({ option, start }, n) => [option.name, line.slice(start, marks[n + 1]?.index).trim()];
  return {
    command,
    values: Object.fromEntries(marks.map(valueOf)),
    last: marks.at(-1),
    loose: line.slice(from, marks[0]?.index).trim(),
  };
}

/** The options to send. Loose words fill the first option, as they do on Discord. */
export function optionsToSend({ command, values, loose }) {
  const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value));
  if (!loose) return filled;
  const first = command.options[0];
  const misspelt = loose.match(/(?:^|\s)([a-z_-]+):/i)?.[1];
  if (misspelt && !first?.required)
    throw new SyntaxError(`/${command.name} has no option called ${misspelt}.`);
  if (!first || first.name in filled) throw new SyntaxError(`/${command.name} has no place for “${loose}”.`);
  return { [first.name]: loose, ...filled };
}
