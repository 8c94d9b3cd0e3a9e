type Handler = (request: Request) => Promise<Response>;

/** Next bundles each route apart from the start-up code, so they can share only a global. */
export const shared = globalThis as { pegboxTables?: Handler };
