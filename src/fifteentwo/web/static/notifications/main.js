// Turns this device's notifications on or off, or says why they cannot work here.

import { fill, find, set } from "../parts/dom.js";
import { IOS, ROOT } from "../parts/hosting.js";
import { postForm, responseText } from "../parts/requests.js";

const ADDRESS = `${ROOT}/notifications`;

const section = find("#notifications");
const button = find("button#switch");
const problem = find("#notifications .problem");
const form = find("form#private-link");
let on = false;

/** Returns what stops this device from having notifications, if anything does. */
function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window))
    return IOS ? "home-screen" : "unsupported";
  if (!("known" in section.dataset)) return "unknown";
  return Notification.permission === "denied" ? "blocked" : null;
}

function draw() {
  const state = obstacle() ?? (on ? "on" : "off");
  for (const part of section.querySelectorAll("[data-state]"))
    set(part, { hidden: part.getAttribute("data-state") !== state });
  set(button, { hidden: !!obstacle(), class: on ? "" : "primary", disabled: false });
  fill(button, on ? "Turn them off" : "Turn them on");
}

async function subscription() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

async function turnOn() {
  // Safari allows the question only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error("They were not allowed. Press Turn them on again, and choose Allow.");
  await navigator.serviceWorker.register(`${ADDRESS}.js`, { scope: ADDRESS });
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may have expired, or have been made for another key.
  await (await subscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: section.dataset.key };
  const made = await pushManager.subscribe(options).catch(() => {
    throw new Error("This browser could not set them up. Check the connection, and try again.");
  });
  const fields = { endpoint: made.endpoint, ...made.toJSON().keys };
  await postForm(`${ADDRESS}/on`, fields).then(responseText);
}

async function turnOff() {
  await postForm(`${ADDRESS}/off`).then(responseText);
  await (await subscription())?.unsubscribe();
}

button.addEventListener("click", async () => {
  set(button, { disabled: true });
  set(problem, { hidden: true });
  try {
    await (on ? turnOff() : turnOn());
    on = !on;
  } catch (error) {
    fill(problem, /** @type {Error} */ (error).message);
    set(problem, { hidden: !!obstacle() });
  }
  draw();
  button.focus();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  location.assign(`${ROOT}/people/link#${form.link.value.trim().split("#").at(-1)}`);
});

if (document.referrer.startsWith(`${location.origin}${ROOT}/t/`))
  set(find("#back"), { href: document.referrer, hidden: false });
if (!obstacle()) on = (await subscription())?.endpoint === section.dataset.endpoint;
draw();
