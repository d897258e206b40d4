/** A pipeline as it is drawn: its components, then what it leads to. */
export interface DrawnChain {
  components: string[];
  goal: { text: string; quality?: number };
  routed: boolean;
}

export interface GraphNode {
  text: string;
  isGoal: boolean;
  quality?: number;
  routed: boolean;
  column: number;
  /** From 0 at the top to 1 at the bottom. */
  level: number;
}

export interface GraphEdge {
  from: GraphNode;
  to: GraphNode;
  routed: boolean;
}

function arrange(nodes: GraphNode[], edges: GraphEdge[]): number {
  // Two components may follow each other in either order, so the rounds are bounded and need not settle.
  const longest = nodes.filter(({ isGoal }) => !isGoal).length;
  for (let round = 0; round < longest; round++) {
    for (const { from, to } of edges) to.column = Math.max(to.column, from.column + 1);
  }
  const last = Math.max(...nodes.map(({ column }) => column));
  for (const node of nodes) if (node.isGoal) node.column = last;
  // The last steps stand side by side, however short their chains.
  for (const { from, to } of edges) if (to.isGoal) from.column = last - 1;

  const columns = [...new Set(nodes.map(({ column }) => column))].sort((a, b) => a - b);
  const stacks = columns.map((column) => nodes.filter((node) => node.column === column));
  const pull = (node: GraphNode): number => {
    const levels = edges.filter(({ to }) => to === node).map(({ from }) => from.level);
    return levels.reduce((sum, level) => sum + level, 0) / (levels.length || 1);
  };
  stacks.forEach((stack, column) =>
    stack
      .sort((a, b) => pull(a) - pull(b))
      .forEach((node, index) => Object.assign(node, { column, level: (index + 0.5) / stack.length })),
  );
  return Math.max(...stacks.map(({ length }) => length));
}

/** Chains merged into a graph that flows from left to right, each node near those that feed it. */
export function layOut(chains: DrawnChain[]): { nodes: GraphNode[]; edges: GraphEdge[]; rows: number } {
  const nodes = new Map<string, GraphNode>();
  const edges = new Map<string, GraphEdge>();
  for (const { components, goal, routed } of chains) {
    const steps = [...components.map((text) => ({ text, isGoal: false })), { ...goal, isGoal: true }];
    let from: GraphNode | undefined;
    for (const step of steps) {
      const key = `${step.isGoal}/${step.text}`;
      const to = nodes.get(key) ?? { ...step, routed, column: 0, level: 0 };
      to.routed ||= routed;
      nodes.set(key, to);
      const link = `${from?.text}>${key}`;
      if (from) edges.set(link, { from, to, routed: routed || (edges.get(link)?.routed ?? false) });
      from = to;
    }
  }
  const graph = { nodes: [...nodes.values()], edges: [...edges.values()] };
  return { ...graph, rows: arrange(graph.nodes, graph.edges) };
}
