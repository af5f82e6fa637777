// Random numbers, for requests' ids and for the shuffle.

/** Returns 32 random hexadecimal digits. `crypto.randomUUID` is only there over HTTPS. */
export function randomHex() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
