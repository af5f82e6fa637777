// Requests about people.

import { ROOT } from "../parts/hosting.js";
import { postForm, responseText, UNREACHABLE } from "../parts/requests.js";

/** The request did not arrive, so it is worth trying again. */
export class Unreachable extends Error {}

/** Returns the server's JSON, or throws an error that is worded for a player. @param {string} path below /people @param {Record<string, string>} fields @returns {Promise<unknown>} */
export async function post(path, fields = {}) {
  const response = await postForm(`${ROOT}/people/${path}`, fields);
  if (!response || response.status >= 500)
    throw new Unreachable(`${UNREACHABLE} Check the connection, and try again.`);
  return JSON.parse(await responseText(response));
}
