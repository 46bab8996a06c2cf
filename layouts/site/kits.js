// Swap the links, which lose the focus with their panel, for radio buttons. The address still names the kit.
const answers = document.getElementById("answers");
const radios = [...answers.querySelectorAll("input")];
const panels = [...document.querySelectorAll(".kit")];
const usual = document.querySelector(".usual");
const answersOf = (panel) => panel.dataset.answers.split(" ");

function showKit() {
  const named = (name) => panels.find((panel) => `#${panel.dataset.name}` === name);
  // Another language may have large print where this one has none.
  const shown = named(location.hash) ?? named(location.hash.replace(/-large$/, "")) ?? usual;
  for (const panel of panels) panel.hidden = panel !== shown;
  for (const radio of radios) radio.checked = answersOf(shown).includes(radio.value);
}

answers.addEventListener("change", () => {
  const chosen = radios.filter((radio) => radio.checked);
  const panel = panels.find((panel) => chosen.every((radio) => answersOf(panel).includes(radio.value)));
  history.pushState(null, "", `#${panel.dataset.name}`);
  showKit();
});

for (const replaced of document.querySelectorAll(".mark, .kit .question")) replaced.remove();
for (const panel of panels) panel.style.display = "block";
answers.hidden = false;
showKit();
document.getElementById("panels").setAttribute("aria-live", "polite");
for (const event of ["popstate", "pageshow"]) addEventListener(event, showKit);
