import path from "node:path";
import { chromium } from "playwright-core";
import { Failure, findProgram, isFile, nodeTool } from "./process.mjs";

/** The headless shell comes first: a page costs it half as much, since it makes no window around it. */
const PROGRAMS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "chromium-browser",
  "microsoft-edge",
  "chrome",
  "msedge",
];

const WINDOWS_FOLDERS = [process.env.ProgramFiles, process.env["ProgramFiles(x86)"], process.env.LOCALAPPDATA];

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].flatMap((program) =>
    WINDOWS_FOLDERS.flatMap((folder) => (folder ? [path.join(folder, program)] : [])),
  ),
];

/** The browser that CHROMIUM names, else an installed Chromium, Chrome or Edge, else Playwright's. */
function findChromium() {
  const installed = [...PROGRAMS.map(findProgram), ...USUAL_PLACES, chromium.executablePath()];
  return process.env.CHROMIUM ?? installed.find((file) => file && isFile(file));
}

function findOrInstallChromium() {
  try {
    if (!findChromium()) nodeTool("playwright-core/cli.js", ["install", "--no-shell", "chromium"]);
  } catch {
    // The advice below serves whatever kept the download from working.
  }
  const found = findChromium();
  if (found && isFile(found)) return found;
  throw new Failure(
    "No browser to test in: install Chromium (Debian: `apt install chromium-headless-shell`), or set CHROMIUM to its path.",
  );
}

/** Headless WebGL2 in software, so that pixels are the same on every machine, and no traffic of the browser's own. */
export function launchOptions() {
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  // Compositing the page on an emulated GPU would take more of the processor than the product does.
  args.push("--disable-gpu-compositing");
  // Without a locale, Chromium on Linux cannot open a file that has a Chinese name.
  return { executablePath: findOrInstallChromium(), args, env: { LANG: "C.UTF-8", ...process.env } };
}
