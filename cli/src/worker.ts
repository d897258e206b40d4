// The entry of the threads that run components.
import type { Component } from '@artifusion/libs/component/component';
import { JobRunner } from '@artifusion/libs/component/job-runner';
import type { Loaded } from '@artifusion/libs/component/module';
import { loadPdfium } from '@artifusion/libs/pdf/engine';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Step } from '@artifusion/schemas/types.generated';
import { isService } from '@artifusion/topology/stage/audience';
import { serveJobs } from '@artifusion/topology/stage/worker-protocol';
import { BUILT_IN } from './components';
import { shipped } from './shipped';

// Nearly every thread reads PDFs, and the engine compiles while the first job is on its way.
loadPdfium().catch(() => {});

const components = new Map<string, Component>(
  shipped().components.map(({ name, version }) => [`${name}@${version}`, BUILT_IN.find((each) => each.name === name)!]),
);

async function loadFrom(source: string): Promise<Loaded[]> {
  if (isService(source)) return [await (await import('@artifusion/libs/component/service')).describeService(source)];
  return (await import('@artifusion/libs/component/module')).loadModule(source);
}

async function componentFor({ name, version, source }: Step): Promise<Component> {
  const key = `${name}@${version}`;
  // A service may be replaced at any time, so it is asked for its version before each use.
  if (source && (isService(source) || !components.has(key))) {
    components.delete(key);
    for (const { component, declaration } of await loadFrom(source)) {
      components.set(`${declaration.name}@${declaration.version}`, component);
    }
  }
  const component = components.get(key);
  if (component) return component;
  throw new ArtifusionError('unavailable', `version ${version} is no longer there${source ? '; add it again' : ''}`);
}

serveJobs((host) => new JobRunner(host, componentFor));
