// The player's own date, which a server cannot know.

/** Returns it as "2027-01-15". */
export function playersDate() {
  const now = new Date();
  const inUtc = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return inUtc.toISOString().slice(0, 10);
}
