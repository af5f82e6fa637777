// Asks the server to review the games that the progress page lacks, and then reloads it.

import { fill, find } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { fetchJson } from "../parts/requests.js";

/** @import {GamesToReview} from "../protocol.d.ts" */

const bar = /** @type {HTMLProgressElement} */ (find("#catching-up progress"));
try {
  while (bar.value < bar.max) {
    const { waiting } = /** @type {GamesToReview} */ (
      await fetchJson(`${ROOT}/progress/catch-up${location.search}`, { method: "POST" })
    );
    bar.value = bar.max - waiting;
  }
  location.reload();
} catch (error) {
  const { message } = /** @type {Error} */ (error);
  fill(find("#catching-up .problem"), `${message} Reload the page to go on.`);
}
