// Calls to the local server.

// An error that is about the input, and not about reaching the server.
export class Refusal extends Error {
  constructor(message, position = null) {
    super(message);
    this.position = position;
  }
}

function fetchOptions(body) {
  if (body === undefined) return {};
  if (body instanceof Blob) return { method: "POST", body };
  return { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

export async function request(path, body) {
  const response = await fetch(`/api/${path}`, fetchOptions(body)).catch(() => {
    throw new Error("The server does not answer. Is disk-mwp serve still running?");
  });
  if (response.ok) return response;
  const { error, position } = await response.json();
  throw new Refusal(error, position);
}

export async function call(path, body) {
  const response = await request(path, body);
  return response.json();
}

export function sendFile(path, file) {
  return call(`${path}?name=${encodeURIComponent(file.name)}`, file);
}

// What the server offers: its topics, formats and currencies.
export const info = await call("info");
