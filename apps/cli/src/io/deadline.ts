/** A `shouldStop` for a search that may take this long from now. */
export function deadlineIn(seconds: number): () => boolean {
  const deadline = process.uptime() + seconds;
  return () => process.uptime() > deadline;
}
