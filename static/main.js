// Starts Python, and then connects it to the page.

import { startPython } from "./boot/python.js";
import { showFailure, showProgress, showWorking } from "./loading.js";
import { scriptingInterface } from "./scripting.js";

async function start() {
  showProgress(0, "download");
  const starting = startPython(showProgress);
  try {
    // The rest of the JavaScript arrives while Python does.
    const [python, { connect }] = await Promise.all([starting, import("./input.js")]);
    const app = python.pyimport("app");
    const bridge = connect(app);
    showWorking();
    bridge.flush();
    return { app, bridge };
  } catch (error) {
    showFailure(error);
    throw error;
  }
}

Object.assign(window, { sat: scriptingInterface(start()) });
