import type { Jobs } from "@pegbox/play";
import type { HostedGames } from "./hosted.ts";

/** Every game's jobs, each named "GAME/JOB", for the server's workers to serve. */
export async function loadJobs(games: HostedGames): Promise<Jobs> {
  const named = Object.entries(games).map(async ([game, load]) => {
    const jobs = await (await load()).loadJobs();
    return Object.entries(jobs).map(([name, job]) => [`${game}/${name}`, job]);
  });
  return Object.fromEntries((await Promise.all(named)).flat());
}
