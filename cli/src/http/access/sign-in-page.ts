import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';

const TEXTS = {
  en: {
    title: 'Sign in',
    label: 'Access token',
    help: 'Open your sign-in link, or paste your token. An administrator makes one with',
    unknown: 'This token is unknown or was revoked.',
    role: 'This token may only submit documents. The workbench needs the role reviewer or admin.',
  },
  de: {
    title: 'Anmelden',
    label: 'Zugangstoken',
    help: 'Öffnen Sie Ihren Anmeldelink oder fügen Sie Ihr Token ein. Ein neues erstellt die Administration mit',
    unknown: 'Dieses Token ist unbekannt oder wurde widerrufen.',
    role: 'Dieses Token darf nur Dokumente einreichen. Für die Prüfung ist die Rolle reviewer oder admin nötig.',
  },
};

/** Inline, because a browser without a token may fetch nothing else. */
const STYLE = `
body{margin:0;min-height:100vh;display:grid;place-items:center;background:#f3f5f8;color:#1b2330;font:15px/1.5 system-ui,sans-serif}
main{width:min(25rem,80vw);padding:2rem;background:#fff;border:1px solid #dde2ea;border-radius:12px}
h1{margin:0 0 1.2rem;font-size:1.4rem}label{font-weight:600}p{color:#566173;font-size:.87rem}p[role]{color:#b42318}
input,button{box-sizing:border-box;width:100%;margin-top:.5rem;padding:.6rem;border:1px solid #8791a1;border-radius:6px;font:inherit}
button{background:#2650c9;border-color:#2650c9;color:#fff;font-weight:600;cursor:pointer}code{white-space:nowrap}`;

export const SIGN_IN_STYLE_SOURCE = `'sha256-${hash('sha256', STYLE, 'base64')}'`;

/** The page holds fixed texts only. */
export function sendSignInPage(
  request: FastifyRequest,
  reply: FastifyReply,
  problem?: 'unknown' | 'role',
): FastifyReply {
  const language = /^de\b/i.test(request.headers['accept-language'] ?? '') ? 'de' : 'en';
  const texts = TEXTS[language];
  return reply.code(problem === 'role' ? 403 : 401).type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${texts.title} · Artifusion</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<main><h1>Artifusion</h1>${problem ? `<p role="alert">${texts[problem]}</p>` : ''}
<form action="/sign-in"><label>${texts.label}<input name="token" type="password" required autofocus></label>
<button>${texts.title}</button></form><p>${texts.help} <code>artifusion token create NAME</code>.</p></main></html>`);
}
