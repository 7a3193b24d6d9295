// Light or dark: the user's choice, or in an embed the host's, else the system's.

import { isEmbedded, onHostTheme } from "./embed.ts";

const KEY = "dreamshader.theme";
const system = matchMedia("(prefers-color-scheme: dark)");
let chosen: unknown;

function choose(theme: unknown): void {
  chosen = theme;
  const isDark = theme === "dark" || (theme !== "light" && system.matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
}

export function startTheme(): void {
  try {
    choose(isEmbedded ? new URLSearchParams(location.search).get("theme") : localStorage.getItem(KEY));
  } catch {
    choose(undefined);
  }
  system.addEventListener("change", () => choose(chosen));
  if (isEmbedded) onHostTheme(choose);
}

export function toggleTheme(): void {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  choose(theme);
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // With storage blocked the choice lasts for this visit.
  }
}
