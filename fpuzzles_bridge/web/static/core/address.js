// The open puzzle's name, `{ source, index }`, in the fragment of the page's address.

import { same } from "./parts.js";

const LONGEST = 500_000; // Browsers refuse longer addresses. The history entry alone holds such a one.

export function addressOf({ source, index }) {
  return `#${new URLSearchParams(index ? { source, index } : { source })}`;
}

/** The name in the address, or null on the first page. */
export function nameInAddress() {
  if (history.state?.source) return history.state;
  const fields = new URLSearchParams(location.hash.slice(1));
  const source = fields.get("source")?.trim();
  return source ? { source, index: Number(fields.get("index")) || undefined } : null;
}

export function putInAddress(name) {
  if (same(name, nameInAddress())) return;
  const address = addressOf(name);
  history.pushState(name, "", address.length > LONGEST ? "#" : address);
}
