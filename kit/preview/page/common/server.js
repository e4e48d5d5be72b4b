import { pause } from "./dom.js";

const STOPPED = "The preview has stopped. Run kit preview again, and this page will carry on.";
let token = "";

export class Refusal extends Error {
  constructor({ message, reason }) {
    super(message);
    this.reason = reason;
  }
}

async function send(address, options = {}) {
  const response = await fetch(address, { ...options, headers: { "X-Token": token } }).catch(() => {
    throw new Refusal({ message: STOPPED, reason: "stopped" });
  });
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

export async function get(address, query = {}) {
  return (await send(`/${address}?${new URLSearchParams(query)}`)).json();
}

// The token changes each time that the preview is started.
export async function post(address, body) {
  const attempt = () => send(`/${address}`, { method: "POST", body });
  try {
    if (!token) ({ token } = await get("changes"));
    return await attempt();
  } catch (error) {
    if (error.reason !== "token") throw error;
    ({ token } = await get("changes"));
    return attempt();
  }
}

export async function ask(address, question) {
  return (await post(address, JSON.stringify(question))).json();
}

// Calls `changed` at the start, after each save on the disk, and when a stopped preview is back.
export async function watch(changed, stopped) {
  let seen = {};
  for (;;) {
    try {
      const now = await get("changes", { seen: seen.count ?? "" });
      token = now.token;
      if (now.count !== seen.count || now.token !== seen.token) changed();
      seen = now;
    } catch {
      seen = {};
      stopped();
      await pause(1000);
    }
  }
}
