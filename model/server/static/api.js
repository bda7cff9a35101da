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

// The control is marked but not disabled, which would take the keyboard's focus from it.
export async function busy(control, status, message, work) {
  if (control.ariaDisabled === "true") return;
  control.ariaDisabled = "true";
  status.classList.remove("error");
  status.textContent = message;
  try {
    status.textContent = (await work()) ?? "";
  } catch (error) {
    status.classList.add("error");
    status.textContent = error.message;
  } finally {
    control.ariaDisabled = "false";
  }
}

const MORE = 3;

// A problem whose text is none of `known`, or undefined when there is no other.
export async function another(equations, topic, known) {
  const { problems } = await call("generate", { equations, topic, n: Math.min(known.length + 1, MORE) });
  const fresh = problems.find((problem) => !known.includes(problem.text));
  if (fresh || problems.length < MORE) return fresh;
  return (await call("generate", { equations, topic, n: 20 })).problems.find((it) => !known.includes(it.text));
}
