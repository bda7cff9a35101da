// Calls to the local server, and showing that one is under way.

export async function request(path, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const options = body === undefined ? {} : { method: "POST", body: isJson ? JSON.stringify(body) : body };
  if (isJson) options.headers = { "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Error("The server does not answer. Is disk-mwp serve still running?");
  });
  if (response.ok) return response;
  const { error, position } = await response.json();
  throw Object.assign(new Error(error), { position, isRefusal: true });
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
  running.set(control, work().then((text) => finish(text, true), (error) => finish(error.message, false)));
  return running.get(control);
}

const MORE = 3;

// A problem whose text is none of `known`, or undefined when there is no other.
export async function another(equations, topic, known) {
  const { problems } = await call("generate", { equations, topic, n: Math.min(known.length + 1, MORE) });
  const fresh = problems.find((problem) => !known.includes(problem.text));
  if (fresh || problems.length < MORE) return fresh;
  return (await call("generate", { equations, topic, n: 20 })).problems.find((it) => !known.includes(it.text));
}
