// Requests about this kata's work.

import { say, settings } from "./words.js";

const BASE = `/work/${settings.work}`;
const PATIENCE_MS = 30_000;

/** Its message is for the student. */
export class ServerError extends Error {}

/** The server itself is there, and has said why it will not do this. */
export class Refusal extends ServerError {}

/** A GET, or with `fields` a POST. */
export async function ask(what, fields, options = {}) {
  const post = fields ? { method: "POST", body: JSON.stringify(fields) } : {};
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`${BASE}/${what}`, { signal, ...post, ...options }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer && response.ok) return answer;
  if (answer && response.status === 422) throw new Refusal(answer.error);
  if (response?.status === 403) throw new ServerError(say("serverRestarted"));
  throw new ServerError(say("serverStopped", { command: settings.restart }));
}

export function openJob() {
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}${BASE}/job`);
}
