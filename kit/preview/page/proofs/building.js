// Keeping the pages in step with the text.
import { byId, count, debounced, pause } from "../common/dom.js";
import { ask } from "../common/server.js";
import { announce, kit, on, session, tab } from "../common/session.js";
import { unsavedTexts } from "../text/files.js";
import { loaded, pagesInView } from "./pages.js";

// After the pages in view, the rest wait this long for more typing.
const HEAD_START = 250;
let edition = 0;
let isAsking = false;

export const draft = () => ({
  kit,
  texts: unsavedTexts(),
  choices: session.choices,
  secrets: session.secrets,
});

export function showStatus(kind, words) {
  if (byId("status").textContent !== words)
    Object.assign(byId("status"), { className: kind, textContent: words });
}

function show(build, asked) {
  session.build = { ...build, isCurrent: asked === edition };
  announce("built", session.build);
  byId("title").textContent = build.title ?? kit.split("/").at(-1);
  if (!session.build.isCurrent || build.status === "working") return;
  const errors = count(build.findings.filter((finding) => finding.severity === "error").length, "error");
  if (build.status === "done") showStatus("done", "Up to date");
  else
    showStatus(
      "failed",
      build.proofs.length ? `${errors}: the pages are not up to date` : `${errors} to fix`,
    );
}

async function finish(asked) {
  await loaded();
  if (session.build.keys.length) await pause(HEAD_START);
  while (asked === edition && session.build.status === "working") {
    const build = await ask("go-on", { tab, pages: pagesInView() });
    if (asked === edition) show(build, asked);
  }
}

async function send() {
  if (isAsking) return;
  let asked;
  try {
    isAsking = true;
    try {
      while (asked !== edition) {
        asked = edition;
        show(await ask("build", { tab, pages: pagesInView(), ...draft() }), asked);
      }
    } finally {
      isAsking = false;
    }
    await finish(asked);
  } catch (error) {
    if (error.reason === "forgotten") rebuild();
    else if (asked === edition)
      showStatus("failed", error.reason === "stopped" ? "Not connected" : error.message);
  }
}

function outdate() {
  edition++;
  showStatus("working", "Drawing…");
}

export function rebuild() {
  outdate();
  send();
}

export function startBuilding() {
  const sendSoon = debounced(send, 0);
  on("edited", () => {
    outdate();
    sendSoon();
  });
  on("forgotten", rebuild);
}
