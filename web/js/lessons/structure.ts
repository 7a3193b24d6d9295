// The checks that judge how an answer is built, for the lessons that teach just that. None reads the source's text.

import type { Compilation, CustomNode, MaterialGraph } from "../../api/js/types.ts";

function usedNode(result: Compilation, name: string): CustomNode | undefined {
  return result.nodes.find((node) => node.used && node.function === name);
}

/** The outputs of Custom nodes that an attribute is made from. */
function customOutputs({ nodes }: MaterialGraph, attribute: string): number[] {
  const wires = nodes.filter((node) => node.class === "Material").flatMap((node) => node.inputs);
  const reached = wires.filter((wire) => wire.name === attribute);
  for (const node of nodes.toReversed()) {
    if (reached.some((wire) => wire.node === node.id)) reached.push(...node.inputs);
  }
  const customs = nodes.filter((node) => node.class === "Custom").map((node) => node.id);
  return reached.filter((wire) => customs.includes(wire.node)).map((wire) => wire.output);
}

function feeds({ nodes }: MaterialGraph, attribute: string, steps: string[]): boolean {
  const resultPins = nodes.filter((node) => node.class === "Material").flatMap((node) => node.inputs);
  let reached = new Set(resultPins.filter((pin) => pin.name === attribute).map((pin) => pin.node));
  return steps.every((step) => {
    // Each node stands after those that feed it, so one pass backwards reaches them all.
    for (const node of nodes.toReversed()) {
      if (reached.has(node.id)) for (const input of node.inputs) reached.add(input.node);
    }
    const found = nodes.filter((node) => reached.has(node.id) && [node.class, node.title].includes(step));
    reached = new Set(found.flatMap((node) => node.inputs.map((input) => input.node)));
    return found.length > 0;
  });
}

export const STRUCTURE = {
  feeds: (result: Compilation, attribute: string, ...steps: string[]) =>
    result.graphs.some((graph) => feeds(graph, attribute, steps)),

  otherPin: (result: Compilation, attribute: string, other: string) =>
    result.graphs.some((graph) =>
      customOutputs(graph, attribute).some((output) => output !== Math.min(...customOutputs(graph, other))),
    ),

  slider: (result: Compilation, name: string, low: number, high: number) =>
    result.graphs
      .flatMap((graph) => graph.parameters)
      .some(({ identifier, range }) => identifier === name && range?.[0] === low && range[1] === high),

  isStatic: (result: Compilation, name: string) =>
    result.graphs
      .flatMap((graph) => graph.parameters)
      .some((it) => it.identifier === name && it.kind === "staticSwitch"),

  blend: (result: Compilation, mode: string) => result.preview?.material?.blend === mode,

  lit: (result: Compilation) => result.preview?.material?.isLit ?? false,

  without: (result: Compilation, code: string) => result.diagnostics.every((it) => it.code !== code),

  reads: (result: Compilation, path: string) => result.files.includes(path),

  lifts: (result: Compilation, name: string) =>
    usedNode(result, name)?.inputs.some((pin) => pin.name.startsWith("_ds_")) ?? false,

  outputs: (result: Compilation, name: string, count: number) => (usedNode(result, name)?.outputs.length ?? 0) >= count,

  embeds(result: Compilation, name: string, helper: string) {
    const place = JSON.stringify(result.nodes.find((node) => node.function === helper)?.location);
    const pieces = usedNode(result, name)?.pieces ?? [];
    return pieces.some(({ rule, location }) => rule === "member" && JSON.stringify(location) === place);
  },

  register: (result: Compilation, semantic: string, name: string) =>
    result.links
      .flatMap(({ pixel }) => (pixel === null ? [] : result.entryPoints[pixel].inputs))
      .some((input) => input.name === name && input.registers.some((register) => register.semantic === semantic)),

  linked: ({ links }: Compilation) =>
    links.length > 0 && links.every((link) => link.vertex !== null && link.mismatches.length === 0),
};
