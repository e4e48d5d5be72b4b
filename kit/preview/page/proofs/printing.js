// Print and Download. Each file is made anew from the text as it is now.
import { button, byId, make, redraw, reporting, toast } from "../common/dom.js";
import { post } from "../common/server.js";
import { kit, on, session, tab } from "../common/session.js";
import { loadFile } from "../text/files.js";
import { draft } from "./building.js";

// The first of these pieces that the kit has.
const wholeKit = () => ({ pieces: ["kit", "booklet"] });
const onPaper = () => ({ pieces: ["kit", "print", "booklet"] });
const onePiece = (name) => ({
  pieces: [session.build.proofs.find((proof) => proof.name === name).piece],
  name,
});
const EVERY_FILE = {};
const ADVICE = "Making the PDF… Print it at 100% or Actual size, so that cards and tokens keep their size.";

async function fetchFile(what) {
  toast("Making the file…", "waiting");
  await loadFile(kit); // it may have unsaved text from before a reload
  const response = await post("download", JSON.stringify({ ...draft(), ...what }));
  const address = URL.createObjectURL(await response.blob());
  setTimeout(() => URL.revokeObjectURL(address), 3_600_000);
  return { address, name: decodeURIComponent(response.headers.get("X-File-Name")) };
}

const download = reporting(async (what) => {
  const { address, name } = await fetchFile(what);
  make("a", { href: address, download: name }).click();
  toast(`Downloaded ${name}`);
});

// The browser's own viewer prints a PDF best. Its tab must be opened at once, or it counts as a pop-up.
const print = reporting(async (what) => {
  const viewer = navigator.pdfViewerEnabled && open("", "_blank");
  if (!viewer) return download(what);
  viewer.document.title = "Making the PDF…";
  viewer.document.body.append(
    make("p", { style: "margin-top: 30vh; font: 1.3rem sans-serif; text-align: center" }, ADVICE),
  );
  try {
    viewer.location = (await fetchFile(what)).address;
    toast("The PDF is open in a new tab. Print it at 100% or Actual size.");
  } catch (error) {
    viewer.close();
    throw error;
  }
});

function item(label, note, what) {
  const element = button("", () => {
    byId("download-menu").hidePopover();
    download(what());
  });
  element.append(make("span", {}, label), make("small", {}, note));
  return element;
}

function showMenu({ proofs, is_booklet: isBooklet, offers = [] }) {
  const isForHome = !offers.some(({ key, current }) => key === "for" && current !== "home");
  const pieces = proofs
    .filter(({ name }) => !isForHome || name !== "booklet")
    .map(({ name, title }) => [name, title]);
  redraw(byId("download-menu"), [pieces, isBooklet, isForHome], () => [
    isForHome && item(isBooklet ? "The booklet" : "The whole kit", "PDF", wholeKit),
    isBooklet && isForHome && item("To fold and staple", "PDF", onPaper),
    item("Every file", "ZIP", () => EVERY_FILE),
    pieces.length && make("hr", {}),
    ...pieces.map(([name, title]) =>
      item(title, name.endsWith(".png") ? "PNG" : "PDF", () => onePiece(name)),
    ),
  ]);
}

// The browser's own Print cannot be stopped, so it is given the pages themselves, each on paper of its size.
function layOutForPrinting() {
  const { proofs, status, isCurrent } = session.build;
  if (status !== "done" || !isCurrent || byId("status").className !== "done") {
    return byId("paper").replaceChildren(
      make("p", {}, "These pages are not up to date, so they are not printed."),
    );
  }
  const rules = new Set();
  const sheets = proofs.flatMap(({ name, sizes }) => {
    const each = sizes.flatMap(([width, height, times]) => Array(times).fill([width, height]));
    return each.map(([width, height], number) => {
      const paper = `paper-${Math.round(width)}-${Math.round(height)}`;
      rules.add(`@page ${paper} { size: ${width}pt ${height}pt; margin: 0 }`);
      const image = make("img", { src: `/sheet/${tab}/${number}/${encodeURI(name)}?${Date.now()}` });
      image.style.cssText = `page: ${paper}; width: ${width}pt; height: ${height - 0.5}pt`;
      return image;
    });
  });
  byId("paper").replaceChildren(make("style", {}, [...rules].join("\n")), ...sheets);
}

export function startPrinting() {
  byId("print").onclick = () => print(onPaper());
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "p") return;
    event.preventDefault();
    print(onPaper());
  });
  addEventListener("beforeprint", layOutForPrinting);
  addEventListener("afterprint", () => byId("paper").replaceChildren());
  on("print", (name) => print(onePiece(name)));
  on("download", (name) => download(onePiece(name)));
  on("built", showMenu);
  showMenu(session.build);
}
