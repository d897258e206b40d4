import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { App } from './api';
import { recordSchema } from './record-schema';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The body is a file, which no schema checks. */
    upload?: boolean;
  }
}

const FILE = { type: 'string', format: 'binary' };
const UPLOAD = {
  content: {
    'application/octet-stream': { schema: FILE },
    'multipart/form-data': { schema: { type: 'object', properties: { file: FILE }, required: ['file'] } },
  },
};

/** Describes the routes that are added after this, with the role that each needs. */
export async function describeRoutes(app: App): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Artifusion', version: '1', description: 'Submit documents, review results and manage gold.' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) => {
      const { access = 'admin', upload } = route.route.config ?? {};
      const open = access === 'anyone';
      const schema = {
        ...route.schema,
        description: open ? 'Needs no token.' : `Needs the role \`${access}\` or a higher one.`,
        security: open ? [] : [{ token: [] }],
        ...(route.schema?.response ? { response: { ...route.schema.response, default: recordSchema('Failure') } } : {}),
      };
      const described = jsonSchemaTransform({ ...route, schema });
      return upload ? { ...described, schema: { ...described.schema, body: UPLOAD } } : described;
    },
    transformObject: jsonSchemaTransformObject,
  });
  app.get('/api/openapi.json', { config: { access: 'ingest' }, schema: { hide: true } }, () => app.swagger());
}
