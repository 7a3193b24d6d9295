// The Graph pane's worker: lays a graph out in layers, from left to right.

import { Graph, layout } from "@dagrejs/dagre";

/** Nodes and regions are numbered by their place in these lists. */
interface Shape {
  nodes: [width: number, height: number, region: number | null][];
  wires: [from: number, to: number][];
  /** The region around each region. */
  regions: (number | null)[];
}

interface Point {
  x: number;
  y: number;
}

interface Rectangle extends Point {
  width: number;
  height: number;
}

/** The layout spends time and stack on each layer that a wire crosses. */
const MAX_CROSSINGS = 2000;

self.onmessage = ({ data: shape }: MessageEvent<Shape>): void => {
  const graph = new Graph({ compound: true }).setGraph({ rankdir: "LR", nodesep: 22, edgesep: 16, ranksep: 44 });
  const place = (name: string, size: object, region: number | null): void => {
    graph.setNode(name, size);
    if (region !== null) graph.setParent(name, `region${region}`);
  };
  for (const [index, parent] of shape.regions.entries()) place(`region${index}`, {}, parent);
  for (const [index, [width, height, region]] of shape.nodes.entries())
    place(`node${index}`, { width, height }, region);
  for (const [from, to] of routedWires(shape)) graph.setEdge(`node${from}`, `node${to}`, {});
  layout(graph, { constraints: pinOrder(shape) });

  const rectangle = (name: string): Rectangle => {
    const { x, y, width, height } = graph.node(name);
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  // The nodes of a layer share their centre, and the widest gives the layer its edges.
  const layerWidths = new Map<number, number>();
  for (const index of shape.nodes.keys()) {
    const { x, width } = graph.node(`node${index}`);
    layerWidths.set(Math.round(x), Math.max(width, layerWidths.get(Math.round(x)) ?? 0));
  }
  const crossing = ({ x, y }: Point): number[] => {
    const half = (layerWidths.get(Math.round(x)) ?? 0) / 2;
    return [x - half, x + half, y];
  };
  // A wire has a point in each layer and in each gap between two. Those in the layers keep it clear of the nodes.
  const crossings = ([from, to]: [number, number]): number[][] => {
    const points: Point[] = graph.edge(`node${from}`, `node${to}`)?.points ?? [];
    const between = points.slice(2, -2).filter((_, index) => index % 2 === 0);
    return [graph.node(`node${from}`), ...between, graph.node(`node${to}`)].map(crossing);
  };
  postMessage(
    JSON.stringify({
      bounds: { x: 0, y: 0, width: graph.graph().width, height: graph.graph().height },
      nodes: shape.nodes.map((_, index) => rectangle(`node${index}`)),
      wires: shape.wires.map(crossings),
      regions: shape.regions.map((_, index) => rectangle(`region${index}`)),
    }),
  );
};

/** The shortest wires, as many as can be led round the nodes. The others run straight. */
function routedWires({ wires }: Shape): Shape["wires"] {
  const layers = new Map<number, number>();
  const layer = (node: number): number => {
    const readers = (): number[] => wires.filter(([from]) => from === node).map(([, to]) => layer(to) + 1);
    const found = layers.get(node) ?? Math.max(0, ...readers());
    layers.set(node, found);
    return found;
  };
  const crossed = ([from, to]: [number, number]): number => layer(from) - layer(to) - 1;
  let room = MAX_CROSSINGS;
  const routed = new Set<[number, number]>();
  for (const wire of [...wires].sort((a, b) => crossed(a) - crossed(b))) {
    room -= crossed(wire);
    if (room >= 0) routed.add(wire);
  }
  return wires.filter((wire) => routed.has(wire));
}

/** Nodes that feed nothing but one other node stand in the order of its pins, so that their wires do not cross. */
function pinOrder({ nodes, wires }: Shape): { left: string; right: string }[] {
  const exclusive = wires.filter(([from, to], index) =>
    wires.every(([other, otherTo], at) => other !== from || (otherTo === to && at >= index)),
  );
  return exclusive.slice(1).flatMap(([lower, target], index) => {
    const [upper, upperTarget] = exclusive[index];
    const areSiblings = upperTarget === target && nodes[upper][2] === nodes[lower][2];
    return areSiblings ? [{ left: `node${upper}`, right: `node${lower}` }] : [];
  });
}
