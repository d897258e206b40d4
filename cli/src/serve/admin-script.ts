import { schemaOf } from '@artifusion/schemas/avro';
import { planTopics, subjectOf, type TopicSettings } from '@artifusion/topology/bus/kafka/topic-plan';

/** A shell script with all that Artifusion needs on a cluster where it may create nothing. */
export function adminScript(settings: TopicSettings): string {
  const { prefix, replicationFactor } = settings;
  const plan = planTopics(settings);
  const replication = replicationFactor ? ` --replication-factor ${replicationFactor}` : '';
  const topics = plan.map(({ name, partitions, config }) => {
    const options = Object.entries(config).map(([key, value]) => ` --config ${key}=${value}`);
    return `topic ${name} --partitions ${partitions}${replication}${options.join('')}`;
  });
  const schemas = plan.flatMap(({ name, record }) =>
    record
      ? `schema ${subjectOf(name)} <<'END'\n${JSON.stringify({ schema: JSON.stringify(schemaOf(record)) })}\nEND`
      : [],
  );
  return `#!/bin/sh
# Prepares a Kafka cluster and its schema registry for Artifusion. Add your own credentials to the three functions.
set -eu
: "\${BROKERS:?host:port}" "\${REGISTRY:?its URL}" "\${PRINCIPAL:?such as User:artifusion}"

topic() { kafka-topics.sh --bootstrap-server "$BROKERS" --create --if-not-exists --topic "$@"; }
allow() { kafka-acls.sh --bootstrap-server "$BROKERS" --add --allow-principal "$PRINCIPAL" --resource-pattern-type prefixed "$@"; }
registry() { curl -fsS -o /dev/null -H 'Content-Type: application/vnd.schemaregistry.v1+json' -X "$1" --data @- "$REGISTRY/$2"; }
schema() { echo '{"compatibility":"BACKWARD"}' | registry PUT "config/$1"; registry POST "subjects/$1/versions"; }

${topics.join('\n')}

allow --topic ${prefix} --operation Read --operation Write --operation DescribeConfigs
allow --group ${prefix} --operation Read

${schemas.join('\n')}`;
}
