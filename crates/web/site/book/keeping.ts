// The books, with their pictures, which are too large for localStorage. Each change is stored under
// a new key, and takes away only the version that it was made from. So no tab undoes another's work.

import type { PlanKeys } from "asobi/print.js";

const [DATABASE, STORE] = ["asobi:1:book", "plans"];

/** The key of a stored plan. One without changes is a sample or a file, as it was opened. */
export type Version = [at: number, id: string, title: string, hasChanges: 0 | 1];

let inHand: Version | undefined;
let opening: Promise<IDBDatabase> | undefined;

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("storage is switched off"));
  });
}

async function inStore(act: (store: IDBObjectStore) => IDBRequest): Promise<unknown> {
  const transaction = (await (opening ??= openDatabase())).transaction(STORE, "readwrite");
  const request = act(transaction.objectStore(STORE));
  // Without this, a reload just after a change would take it back.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("storage is full"));
  });
}

function hold(version: Version): void {
  inHand = version;
  // It tells this tab its own book after a reload.
  sessionStorage.setItem(DATABASE, version[1]);
}

export const planAt = (version: Version) =>
  inStore((store) => store.get(version)) as Promise<PlanKeys | undefined>;

export const discard = (version: Version) => inStore((store) => store.delete(version));

export const restore = (version: Version, plan: PlanKeys) =>
  inStore((store) => store.put(plan, version));

/** Stores the book in hand. */
export async function keep(plan: PlanKeys, title: string, hasChanges: boolean): Promise<void> {
  const [earlier, id] = [inHand, String(crypto.getRandomValues(new BigUint64Array(1)))];
  const version: Version = [Date.now(), id, title, hasChanges ? 1 : 0];
  hold(version);
  await inStore((store) => {
    if (earlier) store.delete(earlier);
    return store.put(plan, version);
  });
}

/** Turns to a stored book, or a new one. True if the one in hand has changes, and so stays. */
export function turnTo(version?: Version): boolean {
  const stays = inHand?.[3] === 1;
  // If this fails, an unchanged sample is left, which does no harm.
  if (inHand && !stays) discard(inHand).catch(() => undefined);
  inHand = undefined;
  if (version) hold(version);
  return stays;
}

/** All but the one in hand, the latest first. */
export async function others(): Promise<Version[]> {
  const all = (await inStore((store) => store.getAllKeys())) as Version[];
  return all.filter(([, id]) => id !== inHand?.[1]).reverse();
}

/** Takes up this tab's own book, or else the latest. */
export async function resume(): Promise<PlanKeys | undefined> {
  const all = await others();
  const version = all.find(([, id]) => id === sessionStorage.getItem(DATABASE)) ?? all[0];
  const plan = version && (await planAt(version));
  // A book that was started meanwhile comes first.
  if (!plan || inHand) return undefined;
  hold(version);
  return plan;
}
