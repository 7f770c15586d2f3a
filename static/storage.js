// The browser's storage, one key for each thing so that two tabs do not erase each other's work.
// Where storage is blocked or full, Python's own copy lasts until the page is closed.

export const PREFIX = "sat/1/";

export function readStorage() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/**
 * False if storage is full.
 * @param {Record<string, string | null>} changes
 */
export function writeStorage(changes) {
  let roomy = true;
  for (const [key, text] of Object.entries(changes)) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    } catch (error) {
      roomy &&= /** @type {Error} */ (error).name !== "QuotaExceededError";
    }
  }
  return roomy;
}
