import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-pages";
import { FAMILIES, gameTitle } from "@pegbox/play/catalogue";
import type { MetadataRoute } from "next";

/** Lets a browser install the site as an app. */
export function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: web.pegbox(),
    short_name: web.pegbox(),
    description: t.appDescription({ games: FAMILIES.map(gameTitle) }),
    start_url: "/",
    display: "standalone",
    background_color: "#e9dfcc",
    theme_color: "#e9dfcc",
    categories: ["games"],
    icons: [
      { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: FAMILIES.map((family) => ({ name: gameTitle(family), url: `/${family}` })),
  };
}
