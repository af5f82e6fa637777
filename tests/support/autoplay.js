// Plays the offline site from its outer page, so that any browser that can run a script can be
// driven and timed. Each function resolves with plain data.
(() => {
  const frame = () => document.querySelector("iframe#app:not([hidden])")?.contentWindow;
  const find = (selector) => frame()?.document.querySelector(selector);
  const all = (selector) => [...frame().document.querySelectorAll(selector)];
  const log = () => all("#log-lines li").map((line) => line.textContent);

  async function until(condition) {
    for (;;) {
      const stopped = document.querySelector("section.sheet:not([hidden]), section.plain:not([hidden])");
      if (stopped) throw new Error(stopped.textContent);
      const found = condition();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }

  function wanted() {
    const felt = find("#game:not([hidden]) .felt:not([aria-busy])");
    if (!felt) return null;
    if (felt.dataset.stage === "result") return "over";
    return felt.dataset.ask ?? (felt.querySelector("#action:not(.idle)") && "button");
  }

  async function move(kind) {
    const progress = () =>
      kind === "play" ? log().length : `${find(".felt").dataset.ask} ${find(".felt").dataset.stage}`;
    const before = progress();
    if (kind === "play") find(".hand button:not([aria-disabled])").click();
    else {
      if (kind === "discard") for (const card of all(".hand button").slice(0, 2)) card.click();
      find("#action").click();
    }
    await until(() => progress() !== before);
  }

  window.autoplay = {
    /** Resolves with the milliseconds from the start of the visit until a page is shown. */
    async started() {
      await until(() => find("main"));
      localStorage["fifteentwo.settings"] = '{"speed": "instant"}';
      return performance.now();
    },

    /** Presses Play on the home page. Resolves with the time since the start of the visit. */
    async deal(level) {
      (await until(() => find(`[name=level][value=${level}]`))).click();
      find("#play .primary").click();
      await until(() => wanted() === "discard");
      return performance.now();
    },

    /** Discards without a pause. Resolves with the time until it is the player's turn again. */
    async throwAtOnce() {
      const start = performance.now();
      await move("discard");
      await until(() => wanted() === "play");
      return performance.now() - start;
    },

    /** Plays to the end of the game, and resolves with its log. */
    async finish() {
      for (let kind; (kind = await until(wanted)) !== "over"; ) await move(kind);
      return log();
    },

    /** Plays to the end. Resolves with how long each move took to save, and the bot to answer. */
    async finishAndTime() {
      const { JSON, WebSocket } = frame();
      const [parse, send, saves, answers] = [JSON.parse, WebSocket.prototype.send, [], []];
      let [sent, asked] = [0, 0];
      WebSocket.prototype.send = function (text) {
        if (parse(text || "{}").type === "move") sent = performance.now();
        send.call(this, text);
      };
      // The page parses each message as it arrives.
      JSON.parse = (text) => {
        const [message, now] = [parse(text), performance.now()];
        if (message?.type !== "state") return message;
        // A move that is sent while the bot is thinking waits for it, and is left out.
        if (asked) answers.push(now - asked);
        else if (sent) saves.push(now - sent);
        [sent, asked] = [0, message.game.to_move.includes(1) && now];
        return message;
      };
      await this.finish();
      return { saves, answers };
    },

    /** Resolves with the coach's verdict, and how long it and the first error took to come. */
    async review() {
      const start = performance.now();
      await until(() => find(".sentence") || find(".so-far")?.textContent.includes("costliest"));
      const first = performance.now() - start;
      const { textContent } = await until(() => find(".sentence"));
      return { verdict: textContent, first, whole: performance.now() - start };
    },
  };
})();
