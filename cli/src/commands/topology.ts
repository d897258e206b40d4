import { ArtifusionError } from '@artifusion/schemas/errors';
import { planTopics, type PlannedTopic } from '@artifusion/topology/bus/kafka/topic-plan';
import { surroundingsOf } from '@artifusion/topology/runtime/assemble-platform';
import { topicsOf } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { deploymentOf, topicSettingsOf } from '../deployment';
import { adminScript } from '../serve/admin-script';
import { loadSettings, type Flags, type Settings } from '../settings';
import { counted, note, printColumns, printJson, printLine } from '../terminal/print';
import { wireConsumers } from '../wiring';
import { Workers } from '../workers';

interface WiredConsumer {
  name: string;
  part: string;
  reads: string[];
  publishes: string[];
}

/** The very consumers that `serve` runs. They never start here, so they need no bus and no store. */
function wiredConsumers(settings: Settings): WiredConsumer[] {
  const parts = wireConsumers(surroundingsOf({}) as Platform, {
    settings,
    workers: new Workers(settings),
    defaultDomain: settings.domain,
  });
  const named = (topics: string[]): string[] => topics.map((topic) => settings.topicPrefix + topic);
  return Object.entries(parts).flatMap(([part, consumers]) =>
    consumers.map((each) => ({
      name: each.name,
      part,
      reads: named(topicsOf(each)),
      publishes: named(each.publishes),
    })),
  );
}

async function apply(settings: Settings): Promise<void> {
  const deployment = deploymentOf(settings);
  if (!deployment)
    throw new ArtifusionError(
      'usage',
      'Embedded mode has no topics to create. For Kafka, set ARTIFUSION_KAFKA_BROKERS.',
    );
  const { provision } = await import('@artifusion/topology/runtime/distributed-platform');
  const { created, schemas, warnings } = await provision({
    ...deployment,
    kafka: { ...deployment.kafka, createTopics: true },
  });
  for (const warning of warnings) note(`Warning: ${warning}`);
  await printLine(`Created ${counted(created.length, 'topic')}. All topics and their ${schemas} schemas are in place.`);
}

async function show(topics: PlannedTopic[], consumers: WiredConsumer[], prefix: string): Promise<void> {
  await printColumns([
    ['topic', 'carries', 'key', 'partitions', 'on Kafka'],
    ...topics.map(({ name, record, keyedBy, partitions, config }) => {
      const options = Object.entries(config).map((entry) => entry.join('='));
      return [name, record ?? 'a file', keyedBy, String(partitions), options.join(' ')];
    }),
  ]);
  const listed = (names: string[]): string => names.map((name) => name.slice(prefix.length)).join(', ') || 'nothing';
  for (const { name, part, reads, publishes } of consumers) {
    await printLine(`\n${name}${name === part ? '' : ` (part of ${part})`}`);
    await printLine(`  reads      ${listed(reads)}\n  publishes  ${listed(publishes)}`);
  }
  await printLine(
    `\nOn Kafka it needs to read and write the topics and to use the groups that start with "${prefix}".`,
  );
  await printLine('--apply creates topics and schemas; --admin prints the commands for an administrator.');
}

export async function topology(flags: Flags & { json?: boolean; admin?: boolean; apply?: boolean }): Promise<void> {
  const settings = loadSettings(flags);
  if (flags.apply) return apply(settings);
  if (flags.admin) return printLine(adminScript(topicSettingsOf(settings)));
  const [topics, consumers] = [planTopics(topicSettingsOf(settings)), wiredConsumers(settings)];
  return flags.json ? printJson({ topics, consumers }) : show(topics, consumers, settings.topicPrefix);
}
