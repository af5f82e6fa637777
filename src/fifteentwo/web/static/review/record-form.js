// The form for a typed record. The draft stays on this device, so that a reload loses nothing.

import { find } from "../parts/dom.js";
import { readStored, store } from "../parts/storage.js";

const DRAFT_KEY = "fifteentwo.record";

/** @param {HTMLFormElement} form @param {(record: Blob | string) => void} send */
export function watchForm(form, send) {
  const { record, file } = form;
  const saveDraft = () => store(DRAFT_KEY, record.value);
  record.value = readStored(DRAFT_KEY) ?? "";
  record.addEventListener("input", saveDraft);
  // Send the raw bytes, since the server detects the encoding.
  file.addEventListener("change", () => {
    const [chosen] = file.files;
    if (chosen) send(chosen);
    file.value = "";
  });
  find("#use-example").addEventListener("click", () => {
    record.value = [record.value, find("#example").textContent].filter(Boolean).join("\n\n");
    saveDraft();
    record.focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(record.value);
  });
}
