import { randomBytes } from 'node:crypto';
import { schemaOf } from '@artifusion/schemas/avro';
import avro from 'avsc';
import type { KafkaBus } from '../bus/kafka/kafka-bus';
import { FORMAT, openMongoStore } from '../store/mongo/open-mongo-store';
import { defineCollection } from '../store/store';
import { busContract } from '../testing/bus-contract';
import { eventually } from '../testing/eventually';
import { gate } from '../testing/gate';
import { recorders } from '../testing/recorders';
import { describeWithServers } from '../testing/servers/describe-with-servers';
import { relayTo } from '../testing/servers/relay';
import { freshDeployment } from '../testing/servers/servers';
import { storeContract } from '../testing/store-contract';
import { listDeadLetters } from './dead-letters';
import { openDistributedPlatform, provision } from './distributed-platform';
import { runConsumers, untilDrained } from './run-consumers';

const EVENT = { domain: 'd', certificate: 'c', at: '', reason: '' };
const file = (key, value = Buffer.from(key)) => ({ topic: 'documents.ingest', key, value, headers: {} });

describeWithServers('on Kafka, a schema registry and MongoDB', (addresses) => {
  let deployment;
  beforeAll(() => void (deployment = freshDeployment(addresses())));

  describe('the MongoDB store', () => storeContract(() => openMongoStore(deployment.mongodbUrl)));
  describe('the Kafka bus', () => busContract(() => openDistributedPlatform(deployment)));

  describe('a deployment', () => {
    let own;
    const cleanups = [];
    beforeAll(() => void (own = freshDeployment(addresses(), 1)));
    afterEach(async () => {
      for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
    });

    async function open(changes = {}, around = {}) {
      const platform = await openDistributedPlatform({ ...own, ...changes }, around);
      cleanups.push(() => platform.close());
      return platform;
    }

    async function register(subject, schema) {
      const headers = { 'content-type': 'application/vnd.schemaregistry.v1+json' };
      const body = JSON.stringify({ schema: JSON.stringify(schema) });
      return fetch(`${own.registry.url}/subjects/${own.kafka.prefix}${subject}-value/versions`, {
        method: 'POST',
        headers,
        body,
      });
    }

    test('names the missing topics where it may not create them, and creates them once where it may', async () => {
      const forbidden = { kafka: { ...own.kafka, createTopics: false } };
      await expect(open(forbidden)).rejects.toMatchObject({
        code: 'usage',
        message: expect.stringContaining('documents.ingest'),
      });
      expect(await provision(own)).toMatchObject({
        created: expect.arrayContaining([`${own.kafka.prefix}results.latest`]),
        warnings: [],
      });
      expect(await provision({ ...own, ...forbidden })).toMatchObject({ created: [], warnings: [] });
    });

    test('has the registry refuse an incompatible schema, and reads a compatible one', async () => {
      const platform = await open();
      await provision(own);
      const current = schemaOf('CertificateRevoked');
      const withField = (field) => ({ ...current, fields: [field, ...current.fields] });
      expect((await register('certificates.revoked', withField({ name: 'required', type: 'int' }))).status).toBe(409);
      const later = withField({ name: 'priority', type: 'int', default: 0 });
      const header = Buffer.alloc(5);
      header.writeInt32BE((await (await register('certificates.revoked', later)).json()).id, 1);
      const body = avro.Type.forSchema(later).toBuffer({ ...EVENT, priority: 3 });
      expect(await platform.decode('certificates.revoked', Buffer.concat([header, body]))).toEqual(EVENT);
    });

    test('refuses a message that is too large for its topic, and sends those beside it', async () => {
      const { bus } = await open();
      const sizes = [10, 2_000_000, 10];
      const outcomes = await Promise.allSettled(
        sizes.map((size) => bus.publish([{ ...file('k', randomBytes(size)), topic: 'gold.updates' }])),
      );
      expect(outcomes.map(({ reason }) => reason?.code)).toEqual([undefined, 'limit-exceeded', undefined]);
    });

    test.each(['MongoDB', 'the registry'])('pauses without dead letters while %s is away', async (server) => {
      const relay = await relayTo(server === 'MongoDB' ? `${own.mongodbUrl}?directConnection=true` : own.registry.url);
      cleanups.push(relay.close);
      const platform = await open(server === 'MongoDB' ? { mongodbUrl: relay.url } : { registry: { url: relay.url } });
      const seen = defineCollection(`seen by ${server}`);
      const consumer = {
        name: server.replace(' ', '-'),
        publishes: [],
        on: { 'certificates.revoked': (event, { key }) => platform.store.put(seen, key, event) },
      };
      const outages = [];
      relay.setAway(true);
      cleanups.push((await runConsumers(platform, [consumer], { onOutage: (error) => outages.push(error) })).stop);
      const publisher = await open();
      await publisher.publish([{ topic: 'certificates.revoked', key: server, event: EVENT }]);
      await eventually(() => expect(outages.length).toBeGreaterThan(server === 'MongoDB' ? 1 : 5));
      relay.setAway(false);
      await untilDrained(platform, [consumer]);
      expect((await platform.store.get(seen, server))?.value).toEqual(EVENT);
      expect(await listDeadLetters(platform)).toEqual([]);
    });

    test('raises an alarm where retention took messages that a group had not read, and goes on', async () => {
      const { counted, ...around } = recorders();
      const bus = (await open({}, around)).bus as KafkaBus;
      const keys = [];
      const options = {
        group: 'late',
        topics: ['documents.ingest'],
        concurrency: 1,
        handle: async ({ key }) => void keys.push(key),
      };
      await bus.publish([file('read')]);
      const first = await bus.subscribe(options);
      await eventually(() => expect(keys).toEqual(['read']));
      await first.stop();
      await bus.publish([file('lost'), file('kept')]);
      await bus.admin.deleteTopicRecords({
        topic: `${own.kafka.prefix}documents.ingest`,
        partitions: [{ partition: 0, offset: '2' }],
      });
      await bus.subscribe(options);
      await eventually(() => expect(keys).toEqual(['read', 'kept']));
      expect(counted).toEqual(['retention_gaps_total']);
    });

    test('stays in its group while a handler outlasts the session and the backlog is full', async () => {
      const { lines, ...around } = recorders();
      const { bus } = await open({}, around);
      const slow = gate();
      let deliveries = 0;
      const topics = ['review.decisions'];
      await bus.subscribe({ group: 'slow', topics, concurrency: 1, handle: () => (deliveries++, slow.opened) });
      for (const count of [1_200, 10])
        await bus.publish(Array.from({ length: count }, () => ({ ...file('k'), topic: topics[0] })));
      // The broker's session runs on real time.
      await new Promise((resolve) => setTimeout(resolve, 13_000));
      const [group] = (await (bus as KafkaBus).admin.describeGroups([`${own.kafka.prefix}slow`])).groups;
      slow.open();
      await eventually(async () => expect(await bus.lag('slow', topics)).toBe(0));
      expect([group.state, group.members.length, deliveries]).toEqual(['Stable', 1, 1_210]);
      expect(JSON.stringify(lines)).not.toMatch(/re-joining/);
    });

    test('refuses a database of a newer release, and never shows a password', async () => {
      const { mongodbUrl } = freshDeployment(addresses());
      const store = await openMongoStore(mongodbUrl);
      await store.put(FORMAT, 'store', 99).finally(() => store.close());
      await expect(openMongoStore(mongodbUrl)).rejects.toMatchObject({ code: 'unknown-format' });
      for (const credentials of ['user:s3cret', 'user:s3cret:/@']) {
        const error = await openMongoStore(mongodbUrl.replace('//', `//${credentials}@`)).catch((thrown) => thrown);
        expect([error.name, error.message]).toEqual(['ArtifusionError', expect.not.stringContaining('s3cret')]);
      }
    });
  });
});
