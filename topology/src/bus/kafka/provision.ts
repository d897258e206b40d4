import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import kafkajs, { type Admin } from 'kafkajs';
import { systemClock } from '../../runtime/clock';
import { errorTypeOf } from './client';
import { planTopics, type PlannedTopic, type TopicSettings } from './topic-plan';

const LEADER_WAIT_MS = 60_000;

/** kafkajs's own `waitForLeaders` fails on KRaft clusters (its issue 1563). */
async function untilLed(admin: Admin, topics: string[]): Promise<void> {
  for (const deadline = Date.now() + LEADER_WAIT_MS; Date.now() < deadline; await systemClock.sleep(100)) {
    const metadata = await admin.fetchTopicMetadata({ topics }).catch(() => undefined);
    if (metadata?.topics.every(({ partitions }) => partitions.every(({ leader }) => leader >= 0))) return;
  }
  throw new ArtifusionError('unavailable', 'Kafka has not elected leaders for the new topics.');
}

function lacking(missing: PlannedTopic[], cause: string): ArtifusionError {
  const names = missing.map(({ name }) => name);
  const some = names.length > 3 ? `${names.slice(0, 3).join(', ')} and ${names.length - 3} more` : names.join(', ');
  return new ArtifusionError(
    'usage',
    `Kafka lacks ${some}, and ${cause}. "artifusion topology --admin" prints what to create.`,
  );
}

/** Creates the topics that are missing and never changes one that exists. Returns the names of the new ones. */
export async function ensureTopics(admin: Admin, settings: TopicSettings, mayCreate: boolean): Promise<string[]> {
  const existing = new Set(await admin.listTopics());
  const missing = planTopics(settings).filter(({ name }) => !existing.has(name));
  if (!missing.length) return [];
  if (!mayCreate) throw lacking(missing, 'kafkaCreateTopics is off');
  try {
    await admin.createTopics({
      waitForLeaders: false,
      timeout: 20_000,
      topics: missing.map(({ name, partitions, config }) => ({
        topic: name,
        numPartitions: partitions,
        replicationFactor: settings.replicationFactor,
        configEntries: Object.entries(config).map(([key, value]) => ({ name: key, value })),
      })),
    });
  } catch (error) {
    const type = errorTypeOf(error) ?? '';
    if (/AUTHORIZATION|POLICY|INVALID/.test(type)) throw lacking(missing, `refused to create them (${type})`);
    if (type !== 'TOPIC_ALREADY_EXISTS')
      throw new ArtifusionError('unavailable', `Cannot create topics: ${messageOf(error)}`);
  }
  const names = missing.map(({ name }) => name);
  await untilLed(admin, names);
  return names;
}

/** Where topics that someone else created keep less than the plan asks for, in words. */
export async function topicShortfalls(admin: Admin, settings: TopicSettings): Promise<string[]> {
  const plan = planTopics(settings);
  const { resources } = await admin.describeConfigs({
    includeSynonyms: false,
    resources: plan.map(({ name, config }) => ({
      type: kafkajs.ConfigResourceTypes.TOPIC,
      name,
      configNames: Object.keys(config),
    })),
  });
  return resources.flatMap(({ resourceName, configEntries }) =>
    configEntries.flatMap(({ configName, configValue }) => {
      const planned = plan.find(({ name }) => name === resourceName)!.config[configName]!;
      const enough = configValue === planned || configValue === '-1' || Number(configValue) > Number(planned);
      return enough ? [] : [`${resourceName} has ${configName}=${configValue} in place of ${planned}`];
    }),
  );
}
