// Whether an answer meets a lesson's goals, and what is still off where it does not.

import type { Compilation, Preview, Project } from "../../api/js/types.ts";
import type { Probe, Setting } from "./probe.ts";
import type { Case, Check, Fault, Verdict } from "./protocol.ts";
import { STRUCTURE } from "./structure.ts";
import { follows, kept, moves, type Picture, pulses, randomCells, same, scrolls, varies } from "./values.ts";

export interface Tools {
  compile(project: Project): Compilation;
  /** Called only for a check of values, so that the others need no WebGL. */
  probe(): Probe;
}

/** The answer compiles, and cannot be drawn. */
class NoPicture extends Error {}

const UNMET: Fault = { is: "unmet" };

export function judge({ answer, solution, goals }: Case, tools: Tools): Verdict {
  const result = tools.compile(answer);
  if (result.diagnostics.some(({ severity }) => severity === "error")) return goals.map(() => UNMET);
  // The reader may have tuned a default, so both are run with the solution's.
  const controls = tools.compile(solution).preview?.controls ?? [];
  const defaults = Object.fromEntries(controls.map(({ parameter }) => [parameter.identifier, parameter.default]));

  /** Without an attribute, the material as it is drawn. */
  function pictureOf(project: Project, attribute?: string): Picture {
    const previews = new Map<string, Preview | null>();
    return (setting, time) => {
      const parameters = { ...defaults, ...setting };
      const key = JSON.stringify(setting);
      if (!previews.has(key)) {
        const view = { output: attribute && `material.${attribute}`, parameters };
        previews.set(key, tools.compile({ ...project, view } as Project).preview);
      }
      const preview = previews.get(key);
      const values = preview && tools.probe().read(preview, parameters, time);
      if (!values) throw new NoPicture();
      return values;
    };
  }

  const given = (attribute: string) => pictureOf(answer, attribute);
  const valueChecks = {
    same: (name: string, ...settings: Setting[]) => same(given(name), pictureOf(solution, name), settings),
    cuts: () => same(kept(pictureOf(answer)), kept(pictureOf(solution)), []),
    follows: (name: string, setting: Setting) => follows(given(name), setting),
    varies: (name: string) => varies(given(name)),
    moves: (name: string) => moves(given(name)),
    scrolls: (name: string) => scrolls(given(name)),
    pulses: (name: string, rate: string) => pulses(given(name), rate),
    randomCells: (name: string, count: number) => randomCells(given(name), count),
  };

  function faultOf(check: Check): Fault | null {
    const [[kind, argument]] = Object.entries(check);
    const ofValues = Reflect.get(valueChecks, kind);
    if (ofValues) return ofValues(...[argument].flat());
    return Reflect.get(STRUCTURE, kind)(result, ...[argument].flat()) ? null : UNMET;
  }

  return goals.map((checks) => {
    try {
      return checks.reduce<Fault | null>((fault, check) => fault ?? faultOf(check), null);
    } catch (error) {
      if (error instanceof NoPicture) return UNMET;
      throw error;
    }
  });
}
