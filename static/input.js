// Connects the running Python to the page and to every kind of input.

import { Bridge } from "./bridge.js";
import { listenToControls } from "./controls.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { listenToSurroundings } from "./surroundings.js";

/** @param {any} app The module app.py. */
export function connect(app) {
  const bridge = new Bridge(app);
  for (const listen of [listenToPointer, listenToKeys, listenToControls, listenToSurroundings]) {
    listen(bridge);
  }
  return bridge;
}
