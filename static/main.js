// Starts the page: the still picture first, then Python, then the input.

import { startPython } from "./boot/python.js";
import { Bridge } from "./bridge.js";
import { listenToControls } from "./controls.js";
import { listenToKeys } from "./keys.js";
import { showFailure, showProgress, showStill, showWorking } from "./loading.js";
import { listenToPointer } from "./pointer.js";
import { scriptingInterface } from "./scripting.js";
import { listenToSurroundings } from "./surroundings.js";

async function start() {
  const starting = startPython(showProgress);
  showStill();
  try {
    const app = (await starting).pyimport("app");
    const bridge = new Bridge(app);
    for (const listen of [listenToPointer, listenToKeys, listenToControls, listenToSurroundings]) {
      listen(bridge);
    }
    showWorking();
    bridge.flush();
    return { app, bridge };
  } catch (error) {
    showFailure(error);
    throw error;
  }
}

Object.assign(window, { sat: scriptingInterface(start()) });
