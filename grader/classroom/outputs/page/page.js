const body = document.querySelector("tbody");
const filters = document.getElementById("filters");
const clear = document.getElementById("clear");
const dialog = document.querySelector("dialog");
const byText = new Intl.Collator(undefined, { numeric: true }).compare;

// Letters such as ø and ł are not a plain letter with an accent, but are typed as one.
const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

function plain(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return bare.replace(/[øłđıßæœ]/g, (letter) => PLAIN[letter]);
}

const students = [...body.rows].map((row) => {
  const marks = [...row.querySelectorAll("[data-kata]")].map(({ dataset }) => ({
    kata: dataset.kata,
    score: Number(dataset.score),
    statuses: dataset.status.split(" "),
    causes: dataset.causes.split(" "),
    more: dataset.more,
  }));
  const text = plain([row.textContent, row.dataset.more, ...marks.map((m) => m.more)].join(" "));
  return { row, marks, text, groups: [...row.querySelectorAll("[data-group]")] };
});
const statuses = new Set(students.flatMap(({ marks }) => marks.flatMap((m) => m.statuses)));
for (const status of [...statuses].sort()) filters.elements.status.add(new Option(status));

function filter() {
  const wanted = Object.fromEntries(new FormData(filters));
  // A word that is a status means that status: `missing` is not the trap `missing-neighbour`.
  const words = plain(wanted.text).split(/\s+/).filter(Boolean);
  const isStatus = (word) => statuses.has(word) || ["missing", "unusable"].includes(word);
  const onlyStatus = words.length === 1 && isStatus(words[0]) ? words.pop() : "";
  const fits = (mark) =>
    (!wanted.kata || mark.kata === wanted.kata) &&
    [wanted.status, onlyStatus].every((status) => !status || mark.statuses.includes(status)) &&
    (!wanted.cause || mark.causes.includes(wanted.cause)) &&
    (!wanted.least || mark.score >= Math.max(0, wanted.least)) &&
    (!wanted.most || (mark.score >= 0 && mark.score <= Number(wanted.most)));
  const isInGroup = (cell) => ["", cell.textContent.trim()].includes(wanted[cell.dataset.group]);

  let shown = 0;
  for (const { row, marks, text, groups } of students) {
    const isFound = words.every((word) => text.includes(word));
    row.hidden = !(isFound && marks.some(fits) && groups.every(isInGroup));
    if (!row.hidden) shown += 1;
  }
  const causes = [...document.querySelectorAll("[data-find]")];
  const cause = causes.find((button) => button.dataset.find === wanted.cause);
  const count = `Showing ${shown} of ${students.length}`;
  document.querySelector("output").value = cause ? `${count}, with ${cause.dataset.title}` : count;

  const chosen = new URLSearchParams(Object.entries(wanted).filter(([, value]) => value));
  clear.hidden = !String(chosen);
  history.replaceState(null, "", `#${chosen}`);
}

function showOnly(wanted) {
  for (const field of filters.elements) field.value = wanted[field.name] ?? "";
  filter();
}

function jumpTo(wanted) {
  showOnly(wanted);
  const heading = document.querySelector("#students h2");
  heading.focus({ preventScroll: true });
  heading.parentNode.scrollIntoView();
}

function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const cells = [...body.rows].map((row) => row.cells[heading.cellIndex]);
  cells.sort((a, b) => sign * (
    a.dataset.score ? a.dataset.score - b.dataset.score : byText(a.textContent, b.textContent)
  ));
  body.replaceChildren();
  for (const cell of cells) body.append(cell.parentNode);
}

function openDialog(holder) {
  const content = holder.querySelector("template").content.cloneNode(true);
  for (const code of content.querySelectorAll(".code")) {
    const marked = new Set(code.dataset.marked.split(" ").map(Number));
    const lines = code.textContent.trimEnd().split("\n");
    code.replaceChildren();
    for (const [index, text] of lines.entries()) {
      const line = code.appendChild(document.createElement("span"));
      line.textContent = `${text}\n`;
      line.classList.toggle("marked", marked.has(index + 1));
    }
  }
  dialog.lastChild.replaceChildren(content);
  dialog.showModal();
  dialog.scrollTop = 0;
}

// The dialog's padding and its backdrop are one target, and a drag from its text may end on either.
function isOnBackdrop({ target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

let isPressedOnBackdrop = false;
dialog.addEventListener("pointerdown", (event) => (isPressedOnBackdrop = isOnBackdrop(event)));
dialog.addEventListener("click", (event) => {
  if (isPressedOnBackdrop && isOnBackdrop(event)) dialog.close();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const { find, student, kata, status } = target.dataset;
  if (target.closest("th")) sortBy(target.closest("th"));
  else if (target.closest("td, .pairs")) openDialog(target.closest("tr, li"));
  else if (student) openDialog(students.find(({ row }) => row.dataset.name === student).row);
  else if (find) jumpTo({ cause: find });
  else if (status) jumpTo({ kata, status });
  else if (target === clear) jumpTo({});
});

const followAddress = () => showOnly(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("input", ({ target }) => {
  if (target.name === "text") filters.elements.cause.value = "";
  filter();
}, { capture: true });
addEventListener("hashchange", followAddress);
followAddress();
