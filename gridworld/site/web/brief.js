// Shows a brief, which is Markdown. HTML in it stays text, except for the tags that fold a hint.

function showBrief() {
  const escaped = text => element("p", {}, text).innerHTML;
  const html = ({ text }) => escaped(text).replace(/&lt;(\/?(details|summary))&gt;/g, "<$1>");
  const walkTokens = token => { if (token.escaped) token.escaped = false; };  // as it is after <code>
  marked.use({ renderer: { html }, walkTokens });
  part("brief").innerHTML = marked.parse(data.brief);
  // In a narrow column, code may break at a dot or a bracket, but never inside a name.
  for (const code of part("brief").querySelectorAll("td code")) {
    code.replaceChildren(...code.textContent.match(/.[^.(]*(\(\)?)?/g).flatMap(piece => [piece, element("wbr")]));
  }
  for (const link of part("brief").querySelectorAll("a")) {
    const address = link.getAttribute("href"), page = address.replace(/\.md$/, ".html");
    if (data.pages.includes(page)) link.href = page;
    else if (!/^https?:/.test(address)) link.replaceWith(...link.childNodes);
  }
}

if (window.marked) showBrief();
else part("brief").append(element("pre", {}, data.brief));
