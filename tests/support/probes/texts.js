// Every text that the page shows or speaks, but for what is marked as English or as no message.
// It passes over what lies behind a dialog.
() => {
  const worded = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"];
  const texts = [document.title];
  const root = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const live = document.querySelectorAll(".notices *, #announcer *");
  for (const element of [root, ...root.querySelectorAll("*"), ...live]) {
    if (element.closest("body [lang=en], [translate=no], textarea *")) continue;
    let box = element.closest("select") ?? element;
    while (getComputedStyle(box).display === "contents" || box.matches("svg title"))
      box = box.parentElement;
    if (!box.checkVisibility()) continue;
    texts.push(...worded.map((name) => element.getAttribute(name) ?? ""));
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const side of ["::before", "::after"])
      texts.push(...(getComputedStyle(element, side).content.match(/(?<!url\()"[^"]+"/g) ?? []));
  }
  return [...new Set(texts.map((text) => text.trim()))];
}
