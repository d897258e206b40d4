import { tryComponent } from '@artifusion/coordinator/trial';
import { registerBuiltIns } from '@artifusion/producers/components/register';
import { saveDomain } from '@artifusion/topology/domains';
import { shipped } from './shipped';
import { choreographies } from './testing/choreography';

const start = choreographies();

// The registry takes this for granted, so that a first start need not run them all.
test('every built-in component passes the trial that components from outside get', async () => {
  const { platform } = await start();
  const { components, domains } = shipped();
  await registerBuiltIns(platform, components);
  await saveDomain(platform.store, domains.energy.domain);
  expect(components.length).toBeGreaterThan(20);
  for (const declaration of components) await expect(tryComponent(platform, declaration)).resolves.toBeUndefined();
});
