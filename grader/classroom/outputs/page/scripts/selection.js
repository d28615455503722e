// Which students, and which of their marks, the filters in the address select.

// Letters such as ø and ł are not a plain letter with an accent, but are typed as one.
const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const SPACED_LETTER = "[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}]";
const byText = new Intl.Collator(undefined, { numeric: true }).compare;
const searchTexts = new WeakMap();

export const groupKey = (heading) => `in ${heading}`;

export const filterKeys = (course) =>
  ["text", "kata", "status", "cause", "least", "most", ...course.groupings.map(groupKey)];

/** The final mark or, until there is one, the program's score. */
export const shownMark = (row) => (row.isAwaited ? row.score : row.final);

export const statusesIn = (course) =>
  new Set(course.katas.flatMap((kata) => [...kata.rows.values()].flatMap((row) => row.statuses)));

/** The chosen katas, each with its `members` that fit, and the students among any of those, sorted. */
export function select(course, wanted) {
  const chosen = course.katas.filter((kata) => kata.id === wanted.kata);
  const fits = test(course, wanted);
  const katas = (chosen.length ? chosen : course.katas).map((kata) => {
    const all = course.students.map((student) => ({ student, row: kata.rows.get(student.id) }));
    return { kata, members: all.filter(({ student, row }) => row && fits(student, kata, row)) };
  });
  const found = new Set(katas.flatMap(({ members }) => members.map(({ student }) => student)));
  const students = course.students.filter((student) => found.has(student));
  return { katas, students: sorted(students, katas.map(({ kata }) => kata), wanted) };
}

function test(course, wanted) {
  // A word that is a status means that status: `missing` is not the trap `missing-neighbour`.
  const text = plain(wanted.text ?? "").trim();
  const isStatus = ["missing", "unusable"].includes(text) || (text && statusesIn(course).has(text));
  const statuses = [wanted.status, isStatus && text].filter(Boolean);
  const words = isStatus ? [] : text.split(/\s+/).filter(Boolean).map(wordStart);
  const isInGroup = (student, heading) =>
    [undefined, student.facts[heading]].includes(wanted[groupKey(heading)]);
  const isInRange = (mark) =>
    !(wanted.least || wanted.most) ||
    (mark !== null && mark >= (wanted.least ?? -Infinity) && mark <= (wanted.most ?? Infinity));
  return (student, kata, row) =>
    course.groupings.every((heading) => isInGroup(student, heading)) &&
    statuses.every((status) => row.statuses.includes(status)) &&
    (!wanted.cause || row.causes.includes(wanted.cause)) &&
    isInRange(shownMark(row)) &&
    words.every((word) => word.test(searchText(student, kata, row)));
}

/** "Mon" finds "Monday", and not "diamonds". Scripts that have no spaces match anywhere. */
function wordStart(word) {
  const escaped = word.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))${escaped}`, "u");
}

function searchText(student, kata, row) {
  if (!searchTexts.has(row)) {
    const causes = row.causes.map((key) => kata.causes[key].title);
    const about = [student.id, student.name, ...Object.values(student.facts)];
    searchTexts.set(row, plain([about, row.statuses, causes, row.findings, row.note].flat().join(" ")));
  }
  return searchTexts.get(row);
}

function plain(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").normalize();
  return bare.replace(/[øłđıßæœ]/g, (letter) => PLAIN[letter]);
}

/** `sort` is "student", "causes", "mark KATA" or a group's key. */
function sorted(students, katas, { sort, order }) {
  if (!sort) return students;
  const byMark = katas.find((kata) => sort === `mark ${kata.id}`);
  const keyOf = (student) => {
    const rowIn = (kata) => kata.rows.get(student.id);
    if (byMark) return (rowIn(byMark) && shownMark(rowIn(byMark))) ?? -1;
    if (sort === "student") return student.label;
    if (sort !== "causes") return student.facts[sort.slice(groupKey("").length)] ?? "";
    return katas.flatMap((kata) => rowIn(kata)?.causes.map((key) => kata.causes[key].title)).join();
  };
  const compare = byMark ? (a, b) => a - b : byText;
  const keyed = students.map((student) => [keyOf(student), student]);
  keyed.sort(([a], [b]) => (order === "down" ? -1 : 1) * compare(a, b));
  return keyed.map(([, student]) => student);
}
