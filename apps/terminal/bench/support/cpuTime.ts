/** Of this whole process, so a busy machine counts for little. */
export function cpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export function microsecondsEach<Item>(
  items: readonly Item[],
  work: (item: Item) => unknown,
  rounds: number,
): number {
  const start = cpuMicroseconds();
  for (let round = 0; round < rounds; round++) {
    for (const item of items) work(item);
  }
  return (cpuMicroseconds() - start) / (rounds * items.length);
}
