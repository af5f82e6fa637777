// Where the application is, how it is run, and on what.

/** The path that every page is under: "" unless the application has only a part of its host. */
export const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** Whether it runs inside this browser, with no server, so that no other device can join. */
export const OFFLINE = document.documentElement.hasAttribute("data-offline");

/** Whether this is an iPhone or an iPad. An iPad says that it is a Mac, but a Mac has no touch screen. */
export const IOS =
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
