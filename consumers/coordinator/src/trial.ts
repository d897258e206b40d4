import { goalsIn, servesDomain, stepOf } from '@artifusion/libs/component/declaration';
import { readersOf } from '@artifusion/libs/pipelines/chains';
import { chainsTo, generatePipelines } from '@artifusion/libs/pipelines/generate';
import { runChain } from '@artifusion/producers/artifacts/inspect';
import { isInputType } from '@artifusion/schemas/artifacts';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import type { ComponentDeclaration } from '@artifusion/schemas/types.generated';
import { activeComponents } from '@artifusion/topology/components';
import { saveOriginal } from '@artifusion/topology/documents';
import { allDomains } from '@artifusion/topology/domains';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { forgetArtifacts } from '@artifusion/topology/stage/artifact-cache';
import { exampleDocument } from './example-document';

const TRIAL_SECONDS = 120;

const refusal = (cause: string): ArtifusionError => new ArtifusionError('invalid-input', cause);

/** Runs a component on an example, through the topics like any step, and throws unless it answers as it declares. */
export async function tryComponent(platform: Platform, declaration: ComponentDeclaration): Promise<void> {
  const { store } = platform;
  const { consumes, produces } = declaration;
  if (!isInputType(consumes) || produces === 'PdfDocument')
    throw refusal(`no component can turn ${consumes} into ${produces}`);
  const others = (await activeComponents(store)).filter(({ name }) => name !== declaration.name);
  const needsGoal = produces === 'Information' || produces === 'Feature';
  const served = (await allDomains(store)).filter(
    (domain) => servesDomain(declaration, domain) && (!needsGoal || goalsIn(domain, declaration).length),
  );
  const [domain] = served;
  if (!domain) throw refusal('no domain has a field or feature that it answers; name one with --domain');
  // Throws where there would be too many.
  for (const each of served) generatePipelines(each, [...others, declaration]);
  const start = readersOf(consumes, domain, others).text;
  if (!start) throw refusal(`no component produces the ${consumes} that it consumes`);

  const example = await exampleDocument();
  const documentId = sha256(example);
  await saveOriginal(store, documentId, example);
  // An earlier trial's failure is cached, and its cause may have been mended since.
  await forgetArtifacts(store, documentId);
  for (const goal of needsGoal ? goalsIn(domain, declaration) : [null]) {
    const chain = { steps: [...start.steps, stepOf(declaration)], goal };
    await runChain(platform, domain, documentId, chain, { deadlineSeconds: TRIAL_SECONDS });
  }
}

/** Throws where no document could be decided without this component. */
export async function checkRemovable({ store }: Platform, name: string): Promise<void> {
  const all = await activeComponents(store);
  const others = all.filter((component) => component.name !== name);
  if (chainsTo('Profile', all).length && !chainsTo('Profile', others).length) {
    throw refusal('no document could be read without it');
  }
}
