import type { Domain } from '@artifusion/schemas/domain/domain';
import { messageOf } from '@artifusion/schemas/errors';
import { render } from 'preact';
import { Api } from './api';
import { App } from './app';
import { saved } from './saved';
import type { Session } from './workbench';

try {
  const session = await new Api().get<Session>('session');
  const api = new Api(session.domains.find((name) => name === saved('domain')) ?? session.defaultDomain);
  render(<App api={api} session={session} domain={await api.get<Domain>('domain')} />, document.body);
} catch (error) {
  render(<p role="alert">Artifusion: {messageOf(error)}</p>, document.body);
}
