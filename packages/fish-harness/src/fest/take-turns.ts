export type Task = () => Promise<void>;

/**
 * Runs the tasks of every queue, up to `concurrency` at once but never two of the same queue. After
 * an error it begins no more, and rejects once those that had begun are over.
 */
export async function takeTurns(
  queues: readonly Iterator<Task>[],
  concurrency: number,
): Promise<void> {
  const waiting = [...queues];
  const errors: unknown[] = [];
  const work = async (): Promise<void> => {
    for (let queue; errors.length === 0 && (queue = waiting.shift());) {
      const task = queue.next();
      if (task.done) continue;
      await task.value().catch((error: unknown) => errors.push(error));
      waiting.push(queue);
    }
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, queues.length) }, work));
  if (errors.length > 0) throw errors[0];
}
