import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import kafkajs, { type Admin } from 'kafkajs';
import { systemClock } from '../../runtime/clock';
import { errorTypeOf, forgetLeaders } from './client';
import { planTopics, type PlannedTopic, type TopicSettings } from './topic-plan';

const LEADER_WAIT_MS = 60_000;

/** kafkajs's own `waitForLeaders` fails on KRaft clusters (its issue 1563). */
async function untilServed(admin: Admin, topics: string[]): Promise<void> {
  for (const deadline = Date.now() + LEADER_WAIT_MS; ; await systemClock.sleep(100)) {
    try {
      // The metadata names a leader before that broker has opened the log, so the log itself is asked.
      for (const topic of topics) await admin.fetchTopicOffsets(topic);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await forgetLeaders(admin);
    }
  }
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
  await untilServed(admin, names);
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
