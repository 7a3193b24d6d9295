// The Graph pane's worker: lays a graph out in layers, from left to right.

import { Graph, layout } from "@dagrejs/dagre";

/** Nodes and regions are numbered by their place in these lists. */
interface Shape {
  nodes: [width: number, height: number, region: number | null][];
  wires: [from: number, to: number][];
  /** The region around each region. */
  regions: (number | null)[];
}

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

onmessage = ({ data: shape }: MessageEvent<Shape>): void => {
  const graph = new Graph({ compound: true }).setGraph({ rankdir: "LR", nodesep: 22, edgesep: 16, ranksep: 44 });
  const place = (name: string, size: object, region: number | null): void => {
    graph.setNode(name, size);
    if (region !== null) graph.setParent(name, `region${region}`);
  };
  for (const [index, parent] of shape.regions.entries()) place(`region${index}`, {}, parent);
  for (const [index, [width, height, region]] of shape.nodes.entries())
    place(`node${index}`, { width, height }, region);
  for (const [from, to] of shape.wires) graph.setEdge(`node${from}`, `node${to}`, {});
  layout(graph);

  const rectangle = (name: string): Rectangle => {
    const { x, y, width, height } = graph.node(name);
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  // A wire has a point in each layer and in each gap between two. Those in the layers keep it clear of the nodes.
  const bends = ([from, to]: [number, number]): number[][] => {
    const points: { x: number; y: number }[] = graph.edge(`node${from}`, `node${to}`).points;
    return points
      .slice(2, -2)
      .filter((_, index) => index % 2 === 0)
      .map(({ x, y }) => [x, y]);
  };
  postMessage(
    JSON.stringify({
      bounds: { x: 0, y: 0, width: graph.graph().width, height: graph.graph().height },
      nodes: shape.nodes.map((_, index) => rectangle(`node${index}`)),
      wires: shape.wires.map(bends),
      regions: shape.regions.map((_, index) => rectangle(`region${index}`)),
    }),
  );
};
