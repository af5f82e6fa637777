// Puts a game away, or brings it back, and leaves it where it is in the list so that nothing moves.

import { fill, find, set } from "../parts/dom.js";
import { postForm } from "../parts/requests.js";

for (const form of document.querySelectorAll("form")) {
  if (!form.action.endsWith("/put-away")) continue;
  const [field, button] = [find("input", form), find("button", form)];
  const status = find("[role=status]", form);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const away = field.value === "true";
    const response = await postForm(form.action, { away: field.value });
    set(status, { class: !response?.ok && "problem" });
    if (!response?.ok)
      return fill(status, "That did not work. Check the connection, and try again.");
    field.value = `${!away}`;
    fill(button, away ? "Bring back" : "Put away");
    fill(
      status,
      away ? "Put away. It is kept, but not shown on Home." : "It is back in your games.",
    );
    form.parentElement?.toggleAttribute("data-away", away);
  });
}
