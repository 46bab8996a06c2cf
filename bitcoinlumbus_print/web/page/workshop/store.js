// The work, which the browser keeps over a reload. web/workshop/work.py describes its fields.

const DATABASE = "bitcoinlumbus-workshop";
const STORE = "kept";
// Two workshops on one host keep their work apart.
const KEY = new URL(".", location.href).pathname;
const LETTER_REGIONS = /-(US|CA|MX|CL|CO|VE|PH|CR|GT|PA|PR|DO|SV)\b/;

export function newWork(language) {
  const paper = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  return {
    questions: {
      source: "bitcoin",
      language,
      without_topics: [],
      without_levels: [],
      sheet: null,
      opened: [],
    },
    game: { title: "", players: null, minutes: null, symbols: [], logo: null, without_logo: false },
    printing: {
      kit: "pocket",
      tables: 1,
      paper,
      sides: "two-sided",
      ink: "color",
      size: "standard",
      answer_key: false,
    },
    printed: [],
  };
}

// `accepted` has the last sheet and logo that Python took, which come back if it refuses new ones.
// `earlierSheets` are what a corrected sheet keeps of the last ones, such as their cards' ids.
// `replaced` is the sheet before the present one, to go back to.
export const kept = {
  work: null,
  language: "",
  isTouched: false,
  accepted: {},
  earlierSheets: [],
  replaced: null,
};

const done = (request) =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

let database;

export async function restore() {
  const opening = indexedDB.open(DATABASE);
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  database = await done(opening);
  Object.assign(kept, await done(database.transaction(STORE).objectStore(STORE).get(KEY)));
}

// Another tab of the workshop hears of each change, so that it does not overwrite it with its own.
const tabs = new BroadcastChannel(`${DATABASE} ${KEY}`);

export function whenChangedElsewhere(follow) {
  tabs.addEventListener("message", ({ data }) => {
    Object.assign(kept, data);
    follow();
  });
}

export async function keep({ tellOtherTabs = true } = {}) {
  if (tellOtherTabs) tabs.postMessage(kept);
  const transaction = database.transaction(STORE, "readwrite");
  transaction.objectStore(STORE).put(kept, KEY);
  transaction.commit();
  await new Promise((resolve, reject) =>
    Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
  );
}
