// The filters, the sort and what is open all live in the address, so Back and reload work.

let listener = () => {};

export const current = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** An empty value removes its key. `replaces` adds no step for Back. */
export function go(changes, replaces = false) {
  const kept = Object.entries({ ...current(), ...changes }).filter(([, value]) => value);
  const address = `${location.href.split("#")[0]}#${new URLSearchParams(kept)}`;
  if (address !== location.href) history[replaces ? "replaceState" : "pushState"](null, "", address);
  listener();
}

export function follow(onChange) {
  listener = onChange;
  addEventListener("popstate", onChange);
  onChange();
}
