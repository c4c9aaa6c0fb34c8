// The list of exercises, and how far the student has got.

function progressOf(name) {
  const code = store.get(`work:${name}`)?.code, checked = store.get(`checked:${name}`);
  if (code === undefined) return "not started";
  if (!checked?.passed) return checked?.code === code ? checked.mistake : "started";
  return checked.code === code ? "passed" : "passed, but changed since";
}

function list() {
  const states = data.exercises.map(({ name }) => progressOf(name));
  part("exercises").replaceChildren(...data.exercises.map(({ name, title }, at) => element("li", {},
    element("a", { href: `${name}.html` }, title),
    element("span", { className: states[at] === "passed" ? "passed" : "" }, states[at]))));
  part("total").textContent = `${states.filter(state => state === "passed").length} of ${states.length} passed.`;
}

list();
store.follow(list);
