// Return the id that the text is, however it was typed. A letter O may stand for a zero.
function idNamed(text, ids) {
  const loosely = (id) => idKey(id.replace(/o(?=o*\d)|(?<=\do*)o/gi, "0"));
  for (const key of [(id) => id.toLowerCase(), idKey, loosely]) {
    const wanted = key(text);
    const found = wanted && ids.find((id) => key(id) === wanted);
    if (found) return found;
  }
}

// Return an id that stands among other words, as in "card E21" or "Karte E 21".
function idAmongWords(text, ids) {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const pairs = words.slice(1).map((word, index) => `${words[index]}-${word}`);
  return [...pairs, ...words].map((part) => idNamed(part, ids)).find(Boolean);
}
