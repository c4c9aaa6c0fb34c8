// The playground. A link's maze and code are after its #, which a browser sends to no server.

const link = new URLSearchParams(location.hash.slice(1)), linked = link.has("maze") || link.has("code");
const first = Object.values(data.examples)[0];
const starter = Object.fromEntries(Object.keys(first).map(field => [field, link.get(field) ?? first[field]]));
if (!data.searches.includes(starter.search)) starter.search = first.search;
// What is done to a link's work is kept under a name of its own, so that it replaces nobody's.
const digest = [...location.hash].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 2 ** 47, 0);
part("linked").hidden = !linked;
addEventListener("hashchange", () => location.reload());

part("search").append(...data.searches.map(name => new Option(name)));
part("example").append(...Object.keys(data.examples).map(name => new Option(name)));
const work = new Work(linked ? `link ${digest}` : "playground", "playground.py", starter);
const desk = new Desk(work, () => ({})), painter = new Painter(data.brushes);

// Once a search has been asked for, it follows the maze for as long as the code stays the same.
let searched = null, timer;
const searchAgain = () => {
  const { code, maze, search } = work.now;
  if (code !== searched?.code || (maze === searched.maze && search === searched.search)) return;
  if (desk.busy) timer = setTimeout(searchAgain, 300);
  else desk.perform("search", true);
};
work.onChange = () => {
  painter.show();
  clearTimeout(timer);
  timer = setTimeout(searchAgain, 300);
};
desk.onReply = (job, reply, sent) => {
  searched = job === "search" && reply.brushes ? sent : null;
  if (reply.brushes) painter.offer(reply.brushes);
};

part("example").onchange = ({ target }) => {
  work.replace(data.examples[target.value], "Undo example");
  target.value = "";
};
part("share").onclick = () => {
  const value = `${location.href.split("#")[0]}#${new URLSearchParams(work.now)}`;
  Object.assign(part("link"), { value, hidden: false }).select();
  navigator.clipboard?.writeText(value).catch(() => {});  // it is selected, in case that is refused
};
