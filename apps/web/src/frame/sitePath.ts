// Pegbox's own server has the site at its root. A copy for a file host may be under a path, and has
// a folder for each page. `pegbox site` tells every page of such a copy where it is.

/** The path that a copy for a file host is under: "" or "/games/pegbox". Undefined on Pegbox's server. */
export function fileHostBase(): string | undefined {
  return (globalThis as { pegboxBase?: string }).pegboxBase;
}

/** Where a page or a file of the site, such as "/okey?new=two", is on this host. */
export function sitePath(path: string, base = fileHostBase()): string {
  if (base === undefined || !/^\/(?!\/)/.test(path)) return path;
  return base + path.replace(/^(\/[\w-]+)+(?=$|[?#])/, "$&/");
}

/** The whole address of a page, for a link that is sent to someone. */
export function siteAddress(path: string): string {
  return location.origin + sitePath(path);
}
