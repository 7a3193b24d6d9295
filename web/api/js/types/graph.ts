import type { Location, Pin } from "./project.ts";

/** The nodes that Unreal would get for one asset. */
export interface MaterialGraph {
  name: string;
  kind: "material" | "function" | "layer" | "layerBlend" | "instance";
  /** Each node stands after those that feed it. */
  nodes: GraphNode[];
  /** The comment boxes; `parent` is an index into this list. */
  regions: { title: string; parent: number | null }[];
  parameters: Parameter[];
}

export interface GraphNode {
  /** Unique among all the graphs of a compilation. */
  id: number;
  /** Unreal's class without its `MaterialExpression` prefix, or `Material` for the result. */
  class: string;
  title: string;
  /** The connected pins, each with the id of the node that feeds it and an index into that node's outputs. */
  inputs: { name: string; node: number; output: number }[];
  outputs: Pin[];
  properties: { name: string; value: string }[];
  /** An index into the graph's `regions`. */
  region: number | null;
  /** Each expression that became this node. */
  locations: Location[];
}

export interface Parameter {
  /** Its key in a view's `parameters`. */
  identifier: string;
  /** The name that Unreal shows. */
  name: string;
  kind: "scalar" | "bool" | "vector" | "staticSwitch" | "texture";
  default: number[];
  range: [number, number] | null;
  /** Nested groups are joined by `|`. */
  group: string | null;
  description: string | null;
  sortPriority: number;
  textureType: string | null;
  samplerType: string | null;
  /** A texture's default asset. */
  asset: string | null;
  location: Location;
  /** Where a new default is written, and what must precede it there. */
  defaultSlot: { location: Location; prefix: string } | null;
}
