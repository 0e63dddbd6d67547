import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { TABLE_PAGE } from '../common/formats/link.js';
import type { Language } from '../engine/language.js';

/** `/`, `/CODE`, `/tv` and `/CODE/tv` are one page, so asking for it tells nothing about a code. */
const PAGE_PATH = new RegExp(`^(/[a-z\\d]{1,16})?(/${TABLE_PAGE})?/?$`, 'i');

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'%3E%3Crect width='8' height='8' rx='2' fill='%231f4d45'/%3E%3Cpath d='M2 2h0M4 4h0M6 6h0' stroke='%23f5b83d' stroke-width='1.7' stroke-linecap='round'/%3E%3C/svg%3E";

const pageIn = (lang: Language): string => `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#143630">
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="/page.css">
<script src="/page.js" defer></script>
<body></body>
</html>
`;

/** The pages run our one script, and talk only to the host that sent them. */
const policyFor = (authority: string): string =>
  `default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src ws://${authority}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

interface Asset {
  readonly type: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer;
}

const assetOf = (type: string, plain: Buffer): Asset => ({ type, plain, gzipped: gzipSync(plain) });

/** Answers a request whose `Host` has been checked. */
export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void;

/** Three files, read once. No request ever reaches the disk. */
export function siteOf(folder: string, lang: Language): RequestHandler {
  const page = assetOf('text/html', Buffer.from(pageIn(lang)));
  const bundles = new Map([
    ['/page.js', assetOf('text/javascript', readFileSync(join(folder, 'page.js')))],
    ['/page.css', assetOf('text/css', readFileSync(join(folder, 'page.css')))],
  ]);
  return ({ method, url = '', headers }, response) => {
    const path = url.replace(/\?.*/s, '');
    const asset = PAGE_PATH.test(path) ? page : bundles.get(path);
    if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    if (asset === undefined) return void response.writeHead(404).end();
    const takesGzip = /\bgzip\b/.test(String(headers['accept-encoding']));
    const body = takesGzip ? asset.gzipped : asset.plain;
    response
      .writeHead(200, {
        'content-type': `${asset.type}; charset=utf-8`,
        'content-length': body.length,
        ...(takesGzip && { 'content-encoding': 'gzip' }),
        'content-security-policy': policyFor(headers.host ?? ''),
        'cache-control': 'no-store',
        'cross-origin-resource-policy': 'same-origin',
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
      })
      .end(body);
  };
}
