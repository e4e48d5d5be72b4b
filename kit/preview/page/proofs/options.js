// Paper, ink and the rest: chosen for this tab, and written into the file on request.
import { byId, make, redraw, reporting, toast } from "../common/dom.js";
import { announce, kit, on, remember, session } from "../common/session.js";
import { askForEdits } from "../text/edits.js";
import { loadFile } from "../text/files.js";
import { rebuild } from "./building.js";

let offers = [];

const OWN_SPELLING = { drivethru: "DriveThru", scifi: "Sci-fi", tabletop: "Virtual tabletop" };
const spoken = (value) =>
  OWN_SPELLING[value] ?? value[0].toUpperCase() + value.slice(1).replace(/(?<=[a-z])-(?=[a-z]+$)/, " ");

function choose(choices) {
  remember(`choices:${kit}`, (session.choices = choices));
  showOffers();
  rebuild();
}

function field({ key, label, options, current }) {
  const values = [...new Set([...options, current, session.choices[key] ?? current])];
  const select = make(
    "select",
    { name: key },
    ...values.map((value) => make("option", { value }, spoken(value))),
  );
  select.onchange = () => {
    const { [key]: _, ...others } = session.choices;
    // A size or a theme of the author's own comes from the file.
    choose(options.includes(select.value) ? { ...others, [key]: select.value } : others);
  };
  return make("label", {}, label, select);
}

function showOffers() {
  const shape = offers.map(({ key, options, current }) => [
    key,
    options,
    options.includes(current) || current,
  ]);
  redraw(byId("offers"), shape, () => offers.map(field));
  for (const { key, current } of offers) {
    byId("offers").querySelector(`[name="${key}"]`).value = session.choices[key] ?? current;
  }
  const isAnyChosen = Object.keys(session.choices).length > 0;
  byId("reset-options").ariaDisabled = byId("keep-options").ariaDisabled = !isAnyChosen;
  byId("choose").classList.toggle("changed", isAnyChosen);
}

async function saveIntoFile() {
  const chosen = Object.entries(session.choices);
  if (!chosen.length) return;
  const file = await loadFile(kit);
  for (const [key, value] of chosen) await askForEdits(file, "set", { key, value });
  // The command line would win over the file.
  const forced = new Set(offers.filter((offer) => offer.forced).map((offer) => offer.key));
  choose(Object.fromEntries(chosen.filter(([key]) => forced.has(key))));
  byId("options").hidePopover();
  toast(`Your choices are now under print: in ${file.name}.`);
  announce("save");
}

export function startOptions() {
  byId("reset-options").onclick = () => choose({});
  byId("keep-options").onclick = reporting(saveIntoFile);
  byId("secrets").onchange = ({ target }) => {
    session.secrets = target.checked;
    rebuild();
  };
  on("built", (build) => {
    offers = build.offers ?? offers;
    byId("secrets").hidden = !build.has_secrets && !session.secrets;
    showOffers();
  });
}
