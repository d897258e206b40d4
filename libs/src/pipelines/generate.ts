import type { Domain } from '@artifusion/schemas/domain/domain';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { LIMITS } from '@artifusion/schemas/limits';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { ArtifactType, ComponentDeclaration } from '@artifusion/schemas/types.generated';
import { goalsIn, servesDomain } from '../component/declaration';

type Components = ComponentDeclaration[];

const ROOT: ArtifactType = 'PdfDocument';

function checkCount(pipelines: number): void {
  if (pipelines <= LIMITS.pipelinesPerDomain) return;
  throw new ArtifusionError(
    'limit-exceeded',
    `the components combine into more than ${LIMITS.pipelinesPerDomain} pipelines`,
  );
}

/** ARTIFACT's backward matching: every chain from the submitted file to a type, with no component twice. */
export function chainsTo(type: ArtifactType, components: Components): Components[] {
  const chains: Components[] = type === ROOT ? [[]] : [];
  for (const last of components.filter(({ produces }) => produces === type)) {
    const others = components.filter((component) => component !== last);
    for (const start of chainsTo(last.consumes, others)) chains.push([...start, last]);
    checkCount(chains.length);
  }
  return chains;
}

const costOf = (chain: Components): number => chain.reduce((sum, { cost }) => sum + cost, 0);
const readsScans = (chain: Components): boolean => !chain.some(({ needsTextLayer }) => needsTextLayer);

/** Every pipeline for the fields and features of a domain. */
export function generatePipelines(domain: Domain, registered: Components): Pipeline[] {
  const components = registered.filter((component) => servesDomain(component, domain));
  let count = 0;
  const pipelines = components.flatMap((last) => {
    const goals = goalsIn(domain, last);
    const chains = goals.length ? chainsTo(last.consumes, components).map((start) => [...start, last]) : [];
    checkCount((count += goals.length * chains.length));
    return goals.flatMap((goal) =>
      chains.map((chain): Pipeline => {
        const names = chain.map(({ name }) => name);
        return {
          id: `${goal}: ${names.join(' > ')}`,
          produces: last.produces === 'Feature' ? 'Feature' : 'Information',
          goal,
          components: names,
          cost: costOf(chain),
          quality: last.quality,
          readsScans: readsScans(chain),
          learns: last.learns,
          recalls: last.recalls,
        };
      }),
    );
  });
  return pipelines.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** How a type is reached on documents with a sound text layer, and on the others. */
export interface Readers<Way> {
  text: Way | null;
  scan: Way | null;
}

/**
 * The way to an intermediate artifact, which gold cannot rank because it has no labels: the cheapest one or, for
 * elements, the cheapest through the decomposer of the best declared quality.
 */
export function bestChainsTo(type: ArtifactType, domain: Domain, registered: Components): Readers<Components> {
  const isElement = type === 'Paragraph' || type === 'Table';
  const qualityOf = (chain: Components): number => (isElement ? chain.at(-1)!.quality : 0);
  const chains = chainsTo(
    type,
    registered.filter((component) => servesDomain(component, domain)),
  ).sort((a, b) => qualityOf(b) - qualityOf(a) || costOf(a) - costOf(b));
  return { text: chains[0] ?? null, scan: chains.find(readsScans) ?? null };
}
