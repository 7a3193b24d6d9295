// Whether there is a draft that a new visit would open, which the database cannot say in time.

import * as journal from "./journal.ts";
import { getItem, setItem } from "./local.ts";
import * as version1 from "./version1.ts";

const HAS_WORK = "dreamshader.has-work";

export function noteWork(hasWork: boolean): void {
  if (getItem(HAS_WORK) !== hasWork) setItem(HAS_WORK, hasWork);
}

export function hasDrafts(): boolean {
  const isRemembered = history.state !== null;
  return isRemembered || getItem(HAS_WORK) === true || version1.ids().length > 0 || journal.ids().length > 0;
}
