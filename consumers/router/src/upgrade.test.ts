import { TABLE_HEADS } from '@artifusion/producers/routing/tables';
import { COMPONENTS } from '@artifusion/topology/components';
import { saveJsonBlob } from '@artifusion/topology/store/json-blobs';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import { assertRunnableTable } from './upgrade';

test('documents pause while the table names the components of another release', async () => {
  const { store, close } = await openTemporaryPlatform();
  await saveJsonBlob(store, 'table', { profiles: { text: { steps: [{ name: 'profile', version: 'old' }] } } });
  await store.put(TABLE_HEADS, 'orders', { table: 'table' });
  await store.put(COMPONENTS, 'profile', { declaration: { version: 'old' } });
  await expect(assertRunnableTable(store, 'orders')).resolves.toBeUndefined();
  await store.put(COMPONENTS, 'profile', { declaration: { version: 'new' } });
  await expect(assertRunnableTable(store, 'orders')).rejects.toMatchObject({ code: 'unavailable' });
  await close();
});
