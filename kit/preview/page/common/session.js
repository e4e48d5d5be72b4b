// What the parts of the writing page share, and how they tell each other of changes.
export const kit = new URLSearchParams(location.search).get("file") ?? "";
export const tab = crypto.randomUUID();

export const session = {
  build: { status: "working", proofs: [], findings: [], keys: [] },
  choices: recall(`choices:${kit}`) ?? {},
  secrets: false,
};

const listeners = new Map();

export function on(event, listener) {
  listeners.set(event, [...(listeners.get(event) ?? []), listener]);
}

export function announce(event, detail) {
  for (const listener of listeners.get(event) ?? []) listener(detail);
}

// This tab's own value comes first, since two tabs may show one file.
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

// Says whether the browser had room for it.
export function remember(key, value) {
  try {
    for (const store of [localStorage, sessionStorage]) store.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(key) {
  try {
    if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
    sessionStorage.removeItem(key);
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}
