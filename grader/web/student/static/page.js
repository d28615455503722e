// What every page does: it takes the token out of the address, and is light or dark.

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const toggle = document.getElementById("theme");

// A browser may refuse to store anything, and the page must work all the same.
export const storage = {
  entries() {
    try {
      return Object.entries(localStorage);
    } catch {
      return [];
    }
  },
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  /** Null removes the entry. Returns whether it worked. */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  },
};

export const isDark = () => document.documentElement.dataset.theme === "dark";

function setTheme(theme = storage.get("theme") ?? (systemIsDark.matches ? "dark" : "light")) {
  document.documentElement.dataset.theme = theme;
  toggle.ariaPressed = isDark();
  dispatchEvent(new Event("theme"));
}

toggle.addEventListener("click", () => {
  const theme = isDark() ? "light" : "dark";
  storage.set("theme", theme);
  setTheme(theme);
});
systemIsDark.addEventListener("change", () => setTheme());
setTheme();
history.replaceState(null, "", location.pathname);
