// The address holds the search, the chapter or the printer choices. They go along to another language.
for (const link of document.querySelectorAll(".languages a")) {
  const follow = () => Object.assign(link, { search: location.search, hash: location.hash });
  // Before each way to use a link, since a script changes the address without an event.
  for (const use of ["pointerdown", "focus", "click"]) link.addEventListener(use, follow);
}
