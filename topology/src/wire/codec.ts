import { avroTypeOf, encodeRecord, type RecordName } from '@artifusion/schemas/avro';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import avro from 'avsc';
import { remembered } from '../runtime/remembered';
import { TOPICS, type EventOn, type Topic } from '../topics';
import { readWhole } from './read-whole';

/** Where writers' schemas are kept. */
export interface SchemaRegistry {
  /** The id under which this release writes the record on the topic. */
  idOf(topic: Topic, record: RecordName): Promise<number>;
  schemaById(id: number): Promise<avro.Schema | undefined>;
}

/** The Confluent wire format: a zero byte, the writer's schema id in four bytes, then the Avro body. */
const HEADER_BYTES = 5;

export class Codec {
  private readonly ids = new Map<Topic, Promise<number>>();
  private readonly readers = new Map<string, Promise<(body: Buffer) => unknown>>();

  constructor(private readonly registry: SchemaRegistry) {}

  /** The registry is asked once for each topic. */
  async encoderOf(topic: Topic): Promise<(event: unknown) => Buffer> {
    const { record } = TOPICS[topic];
    if (!record) return (event) => event as Buffer;
    const id = await remembered(this.ids, topic, async () => {
      const own = await this.registry.idOf(topic, record);
      this.readers.set(
        `${record}/${own}`,
        Promise.resolve((body) => readWhole(avroTypeOf(record), body)),
      );
      return own;
    });
    return (event) => framed(record, id, event);
  }

  async decode<T extends Topic>(topic: T, value: Buffer): Promise<EventOn<T>> {
    const { record } = TOPICS[topic];
    if (!record) return value as EventOn<T>;
    if (value.length < HEADER_BYTES || value[0] !== 0) throw invalid(record, 'it is not in the Confluent wire format');
    const id = value.readInt32BE(1);
    const read = await remembered(this.readers, `${record}/${id}`, () => this.readerOf(record, id));
    try {
      return read(value.subarray(HEADER_BYTES)) as EventOn<T>;
    } catch (error) {
      throw invalid(record, messageOf(error));
    }
  }

  private async readerOf(record: RecordName, id: number): Promise<(body: Buffer) => unknown> {
    const schema = await this.registry.schemaById(id);
    if (!schema) throw invalid(record, `no Avro schema has the id ${id}`);
    const reader = avroTypeOf(record);
    try {
      const resolver = reader.createResolver(avro.Type.forSchema(schema));
      return (body) => readWhole(resolver, body);
    } catch (error) {
      throw invalid(record, `schema ${id} does not fit: ${messageOf(error)}`);
    }
  }
}

function framed(record: RecordName, id: number, event: unknown): Buffer {
  try {
    const message = encodeRecord(record, event, HEADER_BYTES);
    message[0] = 0;
    message.writeInt32BE(id, 1);
    return message;
  } catch (error) {
    throw invalid(record, messageOf(error));
  }
}

const invalid = (record: RecordName, cause: string): ArtifusionError =>
  new ArtifusionError('invalid-message', `The message is no ${record}: ${cause}.`);
