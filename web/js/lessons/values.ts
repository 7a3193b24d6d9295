// The checks that judge what an answer computes: against the solution, or by a property where many answers are right.

import { type Setting, SIDE, UNDRAWN, type Values } from "./probe.ts";
import type { Fault } from "./protocol.ts";

/** One attribute of a project, at any setting and time. */
export type Picture = (setting: Setting, time: number) => Values;

/** In seconds. No round period divides their differences. */
const TIMES = [0, 0.37, 2.93];
const TOLERANCE = 0.004;
/** The share of values that may differ, which an edge that is drawn another way does. */
const STRAYS = 0.004;
const SAMPLES_A_PERIOD = 23;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(b));
const share = (flags: boolean[]): number => flags.filter(Boolean).length / flags.length;
const areAlike = (a: Values, b: Values): boolean => share([...a].map((it, at) => !isNear(it, b[at]))) <= STRAYS;
const isFlat = (values: Values): boolean => values.every((value, at) => isNear(value, values[at % 3]));
const frames = (picture: Picture, setting: Setting = {}): Values[] => TIMES.map((time) => picture(setting, time));
const areStill = (all: Values[]): boolean => all.every((frame) => areAlike(frame, all[0]));

function upsideDown(values: Values): Values {
  const row = SIDE * 3;
  return values.map((_, at) => values[(SIDE - 1 - Math.floor(at / row)) * row + (at % row)]);
}

function spelled(values: Values): string {
  const color = [...values.slice(0, 3)].map((value) => Number(value.toFixed(3)));
  return new Set(color).size === 1 ? String(color[0]) : `(${color.join(", ")})`;
}

function difference(given: Values[], wanted: Values[]): Fault | null {
  const match = (change: (values: Values) => Values) => given.every((it, at) => areAlike(change(it), wanted[at]));
  if (match((values) => values)) return null;
  if (areStill(given) !== areStill(wanted)) return { is: areStill(given) ? "still" : "moving" };
  if (given.every(isFlat) && !wanted.every(isFlat)) return { is: "flat" };
  if (given.every(isFlat) && areStill(given)) return { is: "constant", value: spelled(given[0]) };
  if (match(upsideDown)) return { is: "flipped" };
  return { is: match((values) => values.map((value) => 1 - value)) ? "inverted" : "different" };
}

export function same(answer: Picture, solution: Picture, settings: Setting[]): Fault | null {
  const usual = frames(answer);
  const fault = difference(usual, frames(solution));
  if (fault) return fault;
  for (const setting of settings) {
    const given = frames(answer, setting);
    const fault = difference(given, frames(solution, setting));
    const isIgnored = given.every((frame, at) => areAlike(frame, usual[at]));
    if (fault) return isIgnored ? { is: "ignoring", name: Object.keys(setting)[0] } : fault;
  }
  return null;
}

/** What is left of a whole material's picture, as 1. */
export function kept(material: Picture): Picture {
  return (setting, time) => material(setting, time).map((value) => Number(value !== UNDRAWN));
}

export function follows(answer: Picture, setting: Setting): Fault | null {
  return areAlike(answer({}, 0), answer(setting, 0)) ? { is: "ignoring", name: Object.keys(setting)[0] } : null;
}

export function varies(answer: Picture): Fault | null {
  return frames(answer).every(isFlat) ? { is: "flat" } : null;
}

export function moves(answer: Picture): Fault | null {
  return areStill(frames(answer)) ? { is: "still" } : null;
}

/** A texture's sample is the UV that it was taken at, so scrolling adds the same to every point. */
export function scrolls(answer: Picture): Fault | null {
  const [first, ...later] = frames(answer);
  const isShifted = (frame: Values): boolean =>
    frame.every((value, at) => {
      const drift = value - first[at] - (at % 3 === 2 ? 0 : frame[at % 3] - first[at % 3]);
      return value <= 1 && Math.abs(drift - Math.round(drift)) < 0.02;
    });
  return moves(answer) ?? varies(answer) ?? (later.every(isShifted) ? null : { is: "notSliding" });
}

/** It brightens and dims once in each period, whatever its phase and shape. `rate` is a parameter, in hertz. */
export function pulses(answer: Picture, rate: string): Fault | null {
  for (const hertz of [0.4, 1.3]) {
    const brightness = (step: number): number =>
      answer({ [rate]: [hertz] }, step / SAMPLES_A_PERIOD / hertz).reduce((sum, it) => sum + it) / SIDE ** 2;
    const levels = Array.from({ length: SAMPLES_A_PERIOD }, (_, step) => brightness(step + 0.25));
    const [low, high] = [Math.min(...levels), Math.max(...levels)];
    if (isNear(low, high)) return { is: "still" };
    const isBright = levels.map((level) => level > (low + high) / 2);
    if (isBright.filter((it, step) => it !== isBright.at(step - 1)).length > 2) return { is: "tooFast" };
    const repeats = [0, 5].every((step) => isNear(brightness(SAMPLES_A_PERIOD + step + 0.25), levels[step]));
    if (!repeats) return { is: "offBeat" };
  }
  return null;
}

/** Each of `count` by `count` cells has one value, and those rise and fall along both axes. */
export function randomCells(answer: Picture, count: number): Fault | null {
  const values = answer({}, 0);
  const size = SIDE / count;
  const at = (x: number, y: number): number => values[(y * SIDE + x) * 3 + 1];
  const grid = (side: number) => Array.from({ length: side ** 2 }, (_, it) => [it % side, Math.floor(it / side)]);
  if (!grid(SIDE).every(([x, y]) => isNear(at(x, y), at(x - (x % size), y - (y % size))))) return { is: "notCells" };
  const turns = (right: number, down: number): number =>
    share(
      grid(count - 2).map(([x, y]) => {
        const [a, b, c] = [0, 1, 2].map((step) => at((x + step * right) * size, (y + step * down) * size));
        return (b - a) * (c - b) < 0;
      }),
    );
  // Diagonal stripes turn along both axes too, with fewer than twice `count` values.
  const levels = new Set(grid(count).map(([x, y]) => at(x * size, y * size).toFixed(3)));
  return Math.min(turns(1, 0), turns(0, 1)) > 0.3 && levels.size >= 2 * count ? null : { is: "notRandom" };
}
