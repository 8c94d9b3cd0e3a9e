/** Next calls this once, as the server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { serveTables } = await import("./server/serveTables.ts");
  serveTables();
}
