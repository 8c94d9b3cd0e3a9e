import { hasPostgres, startPostgres } from "./postgres.ts";

export default async function setup(project) {
  const postgres = hasPostgres() ? await startPostgres() : undefined;
  project.provide("postgres", postgres?.url);
  return () => postgres?.remove();
}
