// What every page has: its data, a few helpers, and the browser's store.

const part = id => document.getElementById(id);
const data = JSON.parse(part("data").textContent);

/** A new element. Its children are elements, or words that stay words. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Say, at the top of the page, what has gone wrong with the page itself. */
function trouble(words) {
  Object.assign(part("trouble"), { textContent: words, hidden: !words });
}

/** Sites that share a host share a store, so each name begins with this site's folder. */
const store = {
  prefix: `gridworld:${new URL(".", location).pathname}:`,
  unsaved: new Map(),  // what the browser would not keep

  get(name) {
    if (this.unsaved.has(name)) return this.unsaved.get(name);
    try {
      return JSON.parse(localStorage.getItem(this.prefix + name));
    } catch {
      return null;
    }
  },

  set(name, value) {
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(value));
      if (this.unsaved.delete(name) && !this.unsaved.size) trouble("");
    } catch {
      this.unsaved.set(name, value);
      trouble("Your work is not being saved: this browser's storage is full or blocked. Download it before you leave.");
    }
  },

  /** Be told when another tab has changed something, or when Back returns to this page. */
  follow(listener) {
    addEventListener("storage", listener);
    addEventListener("pageshow", event => event.persisted && listener());
  },
};
addEventListener("beforeunload", event => store.unsaved.size && event.preventDefault());
