// Starts the page, and keeps it in step with the open conversation.

import { fetchInfo } from "./api.js";
import { Composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { announce, button, byId, element, fill, showProblem } from "./dom.js";
import { ExchangeView } from "./exchange.js";
import { Options } from "./options.js";
import { spoken } from "./reply.js";
import { Sidebar, startTheme } from "./sidebar.js";
import { pause } from "./socket.js";
import { forBrowser, forTab } from "./storage.js";

const SHOWN_EXAMPLES = 6;

class Page {
  #conversation = null;
  #listening = null;
  #views = new Map();

  constructor(info) {
    this.info = info;
    this.options = new Options(info, () => this.#views.get(this.#conversation.rewritable)?.rewrite());
    this.composer = new Composer(info.limits, (text, keywords) =>
      this.#conversation.say(text, this.options.with(keywords)),
    );
    this.sidebar = new Sidebar({ onOpen: (id) => this.open({ id }), onDeleted: (id) => this.#deleted(id) });
    const example = (question) =>
      element(
        "li",
        {},
        button(question, () => this.composer.send(question)),
      );
    fill(byId("examples"), info.examples.slice(0, SHOWN_EXAMPLES).map(example));
    byId("lacking").textContent = info.notices.join(" ");
    byId("lacking").hidden = !info.notices.length;
  }

  open(saved) {
    if (saved.id && saved.id === this.#conversation?.id) return;
    this.#listening?.abort();
    this.#conversation?.leave();
    this.#listening = new AbortController();
    this.#conversation = new Conversation(saved);
    const on = (type, act) =>
      this.#conversation.addEventListener(type, ({ detail }) => act(detail), {
        signal: this.#listening.signal,
      });
    on("change", () => this.#draw());
    on("problem", showProblem);
    on("reply", (exchange) => this.#replied(exchange));
    this.#draw();
    this.sidebar.refresh(saved.id ?? null);
  }

  #deleted(id) {
    if (id !== this.#conversation.id) return;
    this.#conversation.discard();
    this.open({});
  }

  #replied(exchange) {
    const view = this.#views.get(exchange);
    const isFirstReply = view.card.hidden;
    this.#draw();
    if (isFirstReply) view.node.scrollIntoView({ block: "start" });
    announce(spoken(exchange.reply));
    this.sidebar.refresh(this.#conversation.id);
  }

  #draw() {
    const { id, outbox, exchanges, connected, loaded, rewritable } = this.#conversation;
    // An empty conversation is not stored, so its id is not worth keeping.
    const kept = exchanges.length || !loaded ? id : null;
    forTab.set("conversation", { id: kept, outbox });
    forBrowser.set("conversation", { id: kept });
    this.#drawLog(exchanges, rewritable);
    byId("welcome").hidden = exchanges.length > 0 || Boolean(kept);
    byId("title").textContent = exchanges[0]?.text ?? "New chat";
    byId("apply-options").disabled = !rewritable;
    showConnection(connected ? "Connected" : loaded ? "Reconnecting…" : "Connecting…", connected);
  }

  #drawLog(exchanges, rewritable) {
    const [log, before] = [byId("log"), this.#views];
    this.#views = new Map(
      exchanges.map((each) => [each, before.get(each) ?? new ExchangeView(this, this.#conversation, each)]),
    );
    for (const [exchange, view] of before) if (!this.#views.has(exchange)) view.node.remove();
    exchanges.forEach((exchange, place) => {
      const view = this.#views.get(exchange);
      view.update(exchange === rewritable);
      // Moving a node would take the focus out of it, so only those out of place are touched.
      if (log.children[place] !== view.node) log.insertBefore(view.node, log.children[place] ?? null);
    });
    if (exchanges.some((each) => !before.has(each))) log.lastChild.scrollIntoView({ block: "start" });
  }
}

function showConnection(text, connected) {
  const status = byId("connection");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("connected", connected);
}

async function serverInfo() {
  for (let failures = 1; ; failures++) {
    try {
      return await fetchInfo();
    } catch (error) {
      showProblem(error.message);
      await new Promise((resolve) => setTimeout(resolve, pause(failures)));
    }
  }
}

startTheme();
byId("composer").onsubmit = (event) => event.preventDefault(); // until the composer takes over
new Page(await serverInfo()).open(forTab.get("conversation") ?? forBrowser.get("conversation") ?? {});
