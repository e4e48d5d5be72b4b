import { startLayout } from "./common/layout.js";
import { hideNotice, showNotice } from "./common/notices.js";
import { watch } from "./common/server.js";
import { rebuild, showStatus, startBuilding } from "./proofs/building.js";
import { startContents } from "./proofs/contents.js";
import { startDragging } from "./proofs/dragging.js";
import { startOptions } from "./proofs/options.js";
import { startPages } from "./proofs/pages.js";
import { startPrinting } from "./proofs/printing.js";
import { startTracing } from "./proofs/tracing.js";
import { startZoom } from "./proofs/zoom.js";
import { startAdding } from "./text/adding.js";
import { refreshFiles } from "./text/files.js";
import { startProblems } from "./text/problems.js";
import { startRenaming } from "./text/renaming.js";
import { startToolbar } from "./text/toolbar.js";

startLayout();
startToolbar();
startAdding();
startProblems();
startRenaming();
startPages();
startZoom();
startBuilding();
startContents();
startOptions();
startPrinting();
startTracing();
startDragging();

async function changed() {
  try {
    await refreshFiles();
    hideNotice("server");
  } catch (error) {
    showNotice("server", error.message);
  }
  rebuild();
}

function stopped() {
  showStatus("stopped", "Not connected");
  showNotice("server", "The preview has stopped. Your text is kept here. Run kit preview again to carry on.");
}

watch(changed, stopped);
