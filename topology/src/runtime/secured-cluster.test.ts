import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import kafkajs from 'kafkajs';
import { KafkaBus } from '../bus/kafka/kafka-bus';
import { ensureTopics } from '../bus/kafka/provision';
import { eventually } from '../testing/eventually';
import { recorders } from '../testing/recorders';
import { describeUnless, START_LIMIT_MS } from '../testing/servers/describe-with-servers';
import { missingTools, succeeds } from '../testing/servers/installation';
import { kafkaProcess } from '../testing/servers/native';
import { freePorts } from '../testing/servers/server-process';
import { surroundingsOf } from './assemble-platform';

const { AclOperationTypes, AclPermissionTypes, AclResourceTypes, ResourcePatternTypes } = kafkajs;
const PASSWORD = 'correct-horse-battery';
const TOPICS = { prefix: 'team.', partitions: 1 };
const missing = missingTools() ?? (succeeds('openssl', 'version') ? undefined : 'openssl');

describeUnless(missing && `A secured broker needs ${missing}`, "on a company's cluster with TLS, SASL and ACLs", () => {
  const { lines, ...recorded } = recorders();
  const buses = [];
  let folder, broker, administrator, member;
  function busOf(options) {
    buses.push(new KafkaBus({ ...TOPICS, ...options }, surroundingsOf(recorded)));
    return buses.at(-1);
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'artifusion-'));
    const [key, certificate, keystore] = ['key', 'certificate', 'keystore'].map((name) => join(folder, `${name}.pem`));
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=broker -addext subjectAltName=IP:127.0.0.1'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    writeFileSync(keystore, Buffer.concat([readFileSync(key), readFileSync(certificate)]));
    const [plain, controller, secured] = await freePorts(3);
    broker = await kafkaProcess(folder, plain, controller, {
      listeners: `PLAINTEXT://127.0.0.1:${plain},SASL_SSL://127.0.0.1:${secured},CONTROLLER://127.0.0.1:${controller}`,
      'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT',
      'ssl.keystore.type': 'PEM',
      'ssl.keystore.location': keystore,
      'sasl.enabled.mechanisms': 'PLAIN',
      'listener.name.sasl_ssl.plain.sasl.jaas.config': `org.apache.kafka.common.security.plain.PlainLoginModule required user_team="${PASSWORD}";`,
      'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
      'super.users': 'User:ANONYMOUS',
    });
    await broker.start();
    administrator = busOf({ brokers: [`127.0.0.1:${plain}`] });
    await administrator.connect();
    const sasl = { mechanism: 'plain', username: 'team', password: PASSWORD };
    member = { brokers: [`127.0.0.1:${secured}`], ssl: { ca: readFileSync(certificate) }, sasl };
  }, START_LIMIT_MS);

  afterAll(async () => {
    await Promise.all(buses.map((bus) => bus.close()));
    await broker?.stop();
    rmSync(folder, { recursive: true });
  });

  test('works with topics made beforehand and the rights that the docs list', async () => {
    const bus = busOf(member);
    await bus.connect();
    await expect(ensureTopics(bus.admin, TOPICS, true)).rejects.toThrow(/AUTHORIZATION.*topology --admin/);

    await ensureTopics(administrator.admin, TOPICS, true);
    const rights = [
      [AclResourceTypes.TOPIC, AclOperationTypes.READ],
      [AclResourceTypes.TOPIC, AclOperationTypes.WRITE],
      [AclResourceTypes.GROUP, AclOperationTypes.READ],
    ];
    const grant = {
      resourceName: TOPICS.prefix,
      resourcePatternType: ResourcePatternTypes.PREFIXED,
      principal: 'User:team',
      host: '*',
    };
    await administrator.admin.createAcls({
      acl: rights.map(([resourceType, operation]) => ({
        ...grant,
        resourceType,
        operation,
        permissionType: AclPermissionTypes.ALLOW,
      })),
    });
    await eventually(async () => expect(await ensureTopics(bus.admin, TOPICS, false)).toEqual([]));

    const keys = [];
    await bus.publish([{ topic: 'documents.ingest', key: 'k', value: Buffer.from('x'), headers: {} }]);
    await bus.subscribe({
      group: 'intake',
      topics: ['documents.ingest'],
      concurrency: 1,
      handle: async ({ key }) => void keys.push(key),
    });
    await eventually(async () => expect([keys, await bus.lag('intake', ['documents.ingest'])]).toEqual([['k'], 0]));
    await bus.check();
  });

  test('refuses an unknown certificate and a wrong password, and logs no password', async () => {
    await expect(busOf({ ...member, ssl: true }).connect()).rejects.toThrow(/self.signed/);
    const error = await busOf({ ...member, sasl: { ...member.sasl, password: `${PASSWORD}!` } })
      .connect()
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/authentication failed/i);
    expect(lines.length).toBeGreaterThan(0);
    expect(JSON.stringify([lines, error.message])).not.toContain(PASSWORD);
  });
});
