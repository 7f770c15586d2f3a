// What the page shows until Python is running. These words cannot come from Python's catalogue.

import { byId, root, stageSize } from "./elements.js";
import { showStillSheets } from "./stage.js";
import { readStorage } from "./storage.js";

const STAGES = { download: "Loading Python…", start: "Starting Python…" };

/** @type {Record<string, string>} */
const ADVICE = {
  unsupported: "Open the demo in a current Chrome, Edge, Firefox or Safari.",
  download: "Check the connection, or that serve.py is still running, and reload.",
  stalled: "Check the connection, or that serve.py is still running, and reload.",
  start: "Close some other tabs and reload. If that does not help, try another browser.",
};

/** Python has drawn the first screen ahead of time, once for each scale. */
export function showStill() {
  showProgress(0, "download");
  const [width, height] = stageSize();
  const stills = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".still"))];
  const fitting = stills.filter(
    ({ dataset }) => Number(dataset.width) <= width && Number(dataset.height) <= height,
  );
  const [size, sheets] = JSON.parse((fitting.at(-1) ?? stills[0])?.textContent ?? "[[0, 0], {}]");
  showStillSheets(sheets, size);
  // Where something else is about to open, the picture is only a faint backdrop.
  const firstScreen = ["", "#explore"].includes(location.hash) && !readStorage()["scene/explore"];
  root.toggleAttribute("data-elsewhere", !firstScreen);
  performance.mark("still");
}

/**
 * @param {number} fraction
 * @param {"download" | "start"} stage
 */
export function showProgress(fraction, stage) {
  const label = byId("boot-progress");
  const [words, bar] = label.children;
  label.hidden = false;
  words.textContent = STAGES[stage];
  bar.setAttribute("value", String(fraction));
}

export function showWorking() {
  byId("boot").hidden = true;
  root.removeAttribute("data-booting");
  for (const element of document.querySelectorAll("[inert]")) element.removeAttribute("inert");
}

/** @param {any} error */
export function showFailure(error) {
  const [headline, advice, cause] = ["p", "p", "small"].map((tag) => document.createElement(tag));
  headline.textContent = "Python could not be started.";
  const reload = document.createElement("button");
  cause.textContent =
    String(error?.message ?? error)
      .trim()
      .split("\n")
      .at(-1) ?? "";
  advice.textContent = ADVICE[error?.kind] ?? ADVICE.start;
  reload.textContent = "Reload";
  reload.addEventListener("click", () => location.reload());
  byId("boot").hidden = false;
  byId("boot-progress").hidden = true;
  byId("boot-message").replaceChildren(headline, advice, cause, reload);
}
