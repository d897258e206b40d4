import { layOut } from './layout';

const graphOf = (...chains: string[]) =>
  layOut(chains.map((chain, index) => ({ components: chain.split(' '), goal: { text: 'date' }, routed: index === 0 })));

test('chains share their nodes, every edge leads right, and the last steps stand side by side', () => {
  const { nodes, edges, rows } = graphOf('text tables cells', 'image ocr tables cells', 'text labels');
  expect(Object.fromEntries(nodes.map(({ text, column }) => [text, column]))).toEqual({
    text: 0,
    image: 0,
    ocr: 1,
    tables: 2,
    cells: 3,
    labels: 3,
    date: 4,
  });
  expect(edges.filter(({ routed }) => routed).map(({ to }) => to.text)).toEqual(['tables', 'cells', 'date']);
  expect(rows).toBe(2);
});

test('components that follow each other in either order still get a place each', () => {
  const { nodes } = graphOf('text trim clean labels', 'text clean trim labels');
  expect(new Set(nodes.map(({ column, level }) => `${column}/${level}`)).size).toBe(5);
});
