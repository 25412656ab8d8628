// Memory is handed out from the bottom up, and taken back all at once when a call ends.

/** What lies below this outlives a call. */
let keptEnd: usize = 0;

/** From here up memory has never been used, so it is zero and the system has not yet paid for it. */
let usedEnd: usize = 0;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function allocateZeroed(bytes: usize): usize {
  const start = allocate(bytes);
  if (start < usedEnd) memory.fill(start, 0, min(bytes, usedEnd - start));
  return start;
}

/** Lets everything made so far outlive `release`. */
export function keep(): void {
  keptEnd = allocate(0);
}

/** Frees everything made since the last `keep`. */
export function release(): void {
  usedEnd = max(usedEnd, allocate(0));
  heap.reset();
  allocate(keptEnd - __heap_base);
}
