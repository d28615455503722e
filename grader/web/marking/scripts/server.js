// Requests to `kata mark`.

const STOPPED =
  "`kata mark` does not answer. Start it again and open its new address in another tab. " +
  "This tab then goes on, with all that you have typed.";

/** An error that is not `isRefusal` may pass, so the same request is worth making again. */
export async function ask(path, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  if (!response || response.status === 403) throw new Error(STOPPED);
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { isRefusal: response.status < 500 });
}
