// Calls to the local server, and showing that one is under way.

const FEW_PROBLEMS = 3;
const MAX_PROBLEMS = 20; // the server's limit for one request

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

export const call = async (path, body) => (await request(path, body)).json();

const running = new WeakMap();

// Resolves to whether the work succeeded; a second press waits for the first.
// The control is marked but not disabled, which would take the keyboard's focus from it.
export function busy(control, status, message, work) {
  if (running.has(control)) return running.get(control);
  control.ariaDisabled = "true";
  status.classList.remove("error");
  status.textContent = message;
  const finish = (text, succeeded) => {
    running.delete(control);
    control.ariaDisabled = "false";
    status.classList.toggle("error", !succeeded);
    status.textContent = text ?? "";
    return succeeded;
  };
  const outcome = work().then(
    (text) => finish(text, true),
    (error) => finish(error.message, false),
  );
  running.set(control, outcome);
  return outcome;
}

// Resolves to a problem whose text is none of `known`, or to undefined when there is no other.
// It asks for a few first, since many take long to write.
export async function another(asked, known) {
  const isNew = (problem) => !known.includes(problem.text);
  const few = await call("generate", { ...asked, n: Math.min(known.length + 1, FEW_PROBLEMS) });
  const fresh = few.problems.find(isNew);
  if (fresh || few.problems.length < FEW_PROBLEMS) return fresh;
  const many = await call("generate", { ...asked, n: MAX_PROBLEMS });
  return many.problems.find(isNew);
}
