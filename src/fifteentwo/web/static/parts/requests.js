// HTTP requests to the application, with errors that are worded for a player.

/** @import {Problem} from "../protocol.d.ts" */

export const UNREACHABLE = "Fifteen Two cannot be reached.";

/** As `fetch`, but returns null if no answer comes. @param {string} url @param {RequestInit} [request] */
export const tryFetch = (url, request) => fetch(url, request).catch(() => null);

/** As `tryFetch`, for the fields of a form. @param {string} url @param {Record<string, string>} [fields] */
export const postForm = (url, fields) =>
  tryFetch(url, { method: "POST", body: new URLSearchParams(fields) });

/** Returns a response's text. For an error status, it throws the server's reason. @param {Response | null} response */
export async function responseText(response) {
  if (response?.ok) return response.text();
  /** @type {Partial<Problem> | null} */
  const answer = await response?.json().catch(() => null);
  throw new Error(answer?.problem ?? UNREACHABLE);
}

/** Returns the server's JSON, or throws its reason. @param {string} url @param {RequestInit} [request] @returns {Promise<unknown>} */
export async function fetchJson(url, request) {
  const response = await tryFetch(url, request);
  /** @type {Partial<Problem> | null} */
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.problem ?? `${UNREACHABLE} Check the connection.`);
}
