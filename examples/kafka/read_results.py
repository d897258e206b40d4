"""Prints Artifusion's results and review requests as JSON lines. Needs confluent-kafka[avro,schemaregistry]."""

import json
import os

from confluent_kafka import Consumer, KafkaException
from confluent_kafka.schema_registry import SchemaRegistryClient
from confluent_kafka.schema_registry.avro import AvroDeserializer
from confluent_kafka.serialization import MessageField, SerializationContext

prefix = os.environ.get("ARTIFUSION_TOPIC_PREFIX", "artifusion.")
decode = AvroDeserializer(SchemaRegistryClient({"url": os.environ["ARTIFUSION_SCHEMA_REGISTRY_URL"]}))
consumer = Consumer(
    {
        "bootstrap.servers": os.environ["ARTIFUSION_KAFKA_BROKERS"],
        "group.id": "example-reader",
        "auto.offset.reset": "earliest",
    }
)
topics = ["results.approved", "results.reviewed", "results.rejected", "review.requested"]
consumer.subscribe([prefix + topic for topic in topics])

try:
    while True:
        message = consumer.poll(1)
        if message is None:
            continue
        if message.error():
            raise KafkaException(message.error())
        result = decode(message.value(), SerializationContext(message.topic(), MessageField.VALUE))
        print(json.dumps({"topic": message.topic(), **result}), flush=True)
except KeyboardInterrupt:
    pass
finally:
    consumer.close()
