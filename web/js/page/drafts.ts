// Locks that keep two tabs from writing to one draft. The drafts themselves are in `web/src/session`.

const PREFIX = "dreamshader.draft.";

let held: { id: string; release: () => void } | undefined;

/** Whether this tab now holds the draft's lock. Without locks no tab does, and each saves to a copy. */
export function claimDraft(id: string): Promise<boolean> {
  if (held?.id === id) return Promise.resolve(true);
  return new Promise((resolve, reject) => {
    const hold = (lock: Lock | null): Promise<void> | undefined => {
      resolve(lock !== null);
      if (!lock) return undefined;
      held?.release();
      return new Promise((release) => {
        held = { id, release };
      });
    };
    navigator.locks.request(PREFIX + id, { ifAvailable: true }, hold).catch(reject);
  });
}

export function newDraftId(): string {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
  claimDraft(id).catch(() => {});
  return id;
}

export function hasDrafts(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
  } catch {
    return false;
  }
}
