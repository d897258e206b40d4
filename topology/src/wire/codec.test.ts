import { schemaOf } from '@artifusion/schemas/avro';
import * as fc from 'fast-check';
import { TOPICS } from '../topics';
import { Codec } from './codec';

const records = [...new Set(Object.values(TOPICS).map(({ record }) => record))];
const newCodec = () =>
  new Codec({
    idOf: async (_, record) => records.indexOf(record),
    schemaById: async (id) => (records[id] ? schemaOf(records[id]) : undefined),
  });
const framed = (topic, body) => Buffer.from([0, 0, 0, 0, records.indexOf(TOPICS[topic].record), ...body]);

test('writes the Confluent wire format, and reads it through the writer schema', async () => {
  const event = { domain: 'd', certificate: 'c', at: '', reason: '' };
  const bytes = (await newCodec().encoderOf('certificates.revoked'))(event);
  expect(bytes).toEqual(framed('certificates.revoked', [2, 100, 2, 99, 0, 0]));
  expect(await newCodec().decode('certificates.revoked', bytes)).toEqual(event);
  await expect(newCodec().decode('gold.updates', bytes)).rejects.toMatchObject({ code: 'invalid-message' });
});

test('refuses a few bytes that announce billions of items', async () => {
  const [run, billions] = [
    [0, 0, 0, 0, 0],
    [0xfe, 0xff, 0xff, 0xff, 0x3f],
  ];
  const bytes = framed('artifacts.Table', [...run, ...billions]);
  await expect(newCodec().decode('artifacts.Table', bytes)).rejects.toMatchObject({ code: 'invalid-message' });
});

test('either reads any bytes behind a valid header or calls them invalid', async () => {
  const [own, foreign] = [newCodec(), newCodec()];
  const topics = Object.keys(TOPICS).filter((topic) => TOPICS[topic].record);
  await Promise.all(topics.map((topic) => own.encoderOf(topic)));
  const bodies = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2, 2, 3, 4, 0x7f, 0xfe, 0xff), { maxLength: 40, size: 'max' });
  const property = fc.property(
    fc.constantFrom(own, foreign),
    fc.constantFrom(...topics),
    bodies,
    (codec, topic, body) =>
      codec.decode(topic, framed(topic, body)).then(
        () => true,
        ({ code }) => code === 'invalid-message',
      ),
  );
  await fc.assert(property, { seed: 1, numRuns: 3_000 });
});
