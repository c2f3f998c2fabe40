// The server's messages in the words of the page.

/** They are written for the command line too. */
const PAGE_WORDS = [
  [/\((?:see )?--option [\w-]+\)/, "(see the open points below)"],
  [/choose one with --index/, "choose one by its number"],
  [/and --offline is set/, "and this server works offline"],
  [/the text that --data writes/, "the format “ISS text”"],
  [/go after --script/, "go under “Write a script”, once the link is open"],
];

/** A message of the server's, with a capital and a full stop. A cell's name keeps its case. */
export function sentence(message) {
  const text = PAGE_WORDS.reduce((sofar, [from, to]) => sofar.replace(from, to), message);
  const opened = capital(text);
  return /[.?!]$/.test(opened) || !opened ? opened : `${opened}.`;
}

export const capital = (text) => text.replace(/^(?!r\d)./, (letter) => letter.toUpperCase());

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
