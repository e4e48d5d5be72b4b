// Elements are changed in place, so the scroll position stays. An author's words only ever become text nodes.
const byId = (id) => document.getElementById(id);
const sections = new Map();
const near = new Set();
const inView = new Set();
const STATUS = {
  working: "Rebuilding…",
  done: "Up to date",
  failed: "There are errors. These are the last good pages.",
  unbuilt: "Mend the errors to see the pages.",
  gone: "The preview has stopped.",
};

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const pdfLink = (name) =>
  make("a", { className: "pdf", href: `${encodeURIComponent(name)}.pdf`, target: "_blank" }, `${name}.pdf`);

// The old picture stays until the new one has loaded.
function load(image) {
  const address = `page/${image.dataset.key}.svg`;
  if (image.getAttribute("src") !== address) image.src = address;
}

function watching(set, rootMargin, then) {
  return new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) isIntersecting ? set.add(target) : set.delete(target);
    then();
  }, { rootMargin });
}

let looking = "";
function tellView() {
  const names = new Set([...inView].map((image) => image.dataset.piece));
  for (const link of byId("contents").querySelectorAll("a")) link.classList.toggle("here", names.has(link.dataset.piece));
  const query = [...names].map(encodeURIComponent).join(",");
  if (query !== looking) fetch(`looking?${(looking = query)}`).catch(() => {});
}

const observers = [watching(near, "700px", () => near.forEach(load)), watching(inView, "0px", tellView)];

function drop(image) {
  observers.forEach((observer) => observer.unobserve(image));
  near.delete(image);
  inView.delete(image);
  image.remove();
}

function showPiece({ name, title, pages }) {
  if (!sections.has(name)) {
    const header = make("header", {}, make("h2", {}), pdfLink(name));
    sections.set(name, make("section", { id: `piece-${name}` }, header, make("div", { className: "pages" })));
  }
  const section = sections.get(name);
  const holder = section.lastChild;
  section.querySelector("h2").textContent = title;
  [...holder.children].slice(pages.length).forEach(drop);
  pages.forEach(({ key, width, height }, number) => {
    const image = holder.children[number] ?? holder.appendChild(make("img", {}));
    Object.assign(image.dataset, { key, piece: name });
    image.alt = `${title}, page ${number + 1}`;
    image.style.aspectRatio = `${width} / ${height}`;
    observers.forEach((observer) => observer.observe(image));
  });
  return section;
}

function finding({ severity, code, where, quoted, message, hint }) {
  const [advice, ...mended] = hint.split("\n");
  return make("details", { className: severity, open: severity === "error" },
    make("summary", {}, message, make("small", {}, `${severity} · ${code} · ${where}`)),
    quoted && make("pre", {}, quoted),
    make("p", {}, advice),
    mended.length && make("pre", { className: "mended" }, mended.join("\n")));
}

function showStatus(status, words = status) {
  Object.assign(byId("status"), { className: status, textContent: STATUS[words] });
}

function show(state) {
  document.title = byId("title").textContent = state.title;
  byId("file").textContent = state.file;
  showStatus(state.status, state.status === "failed" && !state.pieces.length ? "unbuilt" : state.status);
  const main = byId("pieces");
  const wanted = state.pieces.map(showPiece);
  for (const [name, section] of sections) {
    if (wanted.includes(section)) continue;
    section.querySelectorAll("img").forEach(drop);
    section.remove();
    sections.delete(name);
  }
  wanted.forEach((section, number) => {
    if (main.children[number] !== section) main.insertBefore(section, main.children[number] ?? null);
  });
  (state.status === "working" ? inView : near).forEach(load);
  byId("contents").replaceChildren(...state.pieces.map(({ name, title, pages }) => {
    const link = make("a", { href: `#piece-${name}` }, title, make("span", {}, `${pages.length}`));
    link.dataset.piece = name;
    return make("li", {}, link);
  }));
  tellView();
  byId("bound").replaceChildren(...state.bound.map(pdfLink));
  byId("findings").replaceChildren(...state.findings.map(finding));
  byId("findings").hidden = !state.findings.length;
  document.body.dataset.version = state.version;
}

byId("zoom").oninput = ({ target }) => document.documentElement.style.setProperty("--page", `${target.value}px`);

for (let version = 0; ; ) {
  try {
    const state = await (await fetch(`state?${version}`)).json();
    if (state.version !== version) show(state);
    version = state.version;
  } catch {
    showStatus("gone");
    version = 0;
    looking = "";
    await new Promise((resume) => setTimeout(resume, 2000));
  }
}
