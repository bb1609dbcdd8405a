// The plan in hand, with its pictures, which are too large for localStorage.

import type { PlanKeys } from "asobi/print.js";

const [DATABASE, STORE, KEY] = ["asobi:1:book", "plans", "in hand"];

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

export const keep = (plan: PlanKeys) => inStore((store) => store.put(plan, KEY));

export const kept = () => inStore((store) => store.get(KEY)) as Promise<PlanKeys | undefined>;
