// Turns what Python says, a key and its values, into the page's words.

import { hasWords, language, say } from "../shared/words.js";

const MOST_PLACES = 8;

// Words that every message may use, such as the limits.
export const everywhere = {};

export function worded({ say: key, values = {}, text = "" }, more = {}) {
  return hasWords(key) ? say(key, { ...everywhere, ...values, ...more }) : text;
}

export const listed = (names) => new Intl.ListFormat(language).format(names);

export function placesInWords(places) {
  const names = places.slice(0, MOST_PLACES).map((place) => worded(place));
  if (places.length > MOST_PLACES) names.push(say("place.more", { count: places.length - MOST_PLACES }));
  return listed(names);
}

// A finding that has no words here comes from the files of an opened edition, and is shown as it is.
export function remarkOf({ severity, said, other }, place = null) {
  const isKnown = hasWords(said.say) || !said.say;
  const message = isKnown ? worded(said, { other: other ? worded(other) : "" }) : say("edition.other");
  const details = [say(`severity.${severity}`), place && worded(place), !isKnown && said.text];
  return { severity, message, detail: details.filter(Boolean).join(" · ") };
}

const FACES = { front: "face.front", back: "face.back" };

// Returns a gallery's item with its title, caption and remarks in the page's words.
export function itemInWords(item, titles = {}) {
  const isQuizCard = item.kind === "card" && item.caption;
  const caption = [item.place && worded(item.place), isQuizCard && item.caption].filter(Boolean).join(" · ");
  const otherCard = item.name.startsWith("cover") ? "face.cover" : "face.shield";
  return {
    ...item,
    title: titles[item.name] ?? (item.kind === "card" && !isQuizCard ? say(otherCard) : item.name),
    caption,
    faces: item.faces.map((face, index) => ({
      ...face,
      label: say(FACES[face.label] ?? "face.page", { number: index + 1 }),
    })),
    findings: item.findings.map((own) => remarkOf(own, item.place)),
    notes: item.notes.map((own) => remarkOf(own, item.place)),
  };
}

// The later steps repeat that rows are missing, for whoever went past the list in step 1.
export function leftOutRemarks(reply) {
  return reply?.left_out
    ? [{ severity: "warning", message: say("look.left_out", { count: reply.left_out }) }]
    : [];
}
