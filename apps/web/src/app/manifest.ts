import { t as web } from "@pegbox/messages/web";
import type { MetadataRoute } from "next";

export const dynamic = "force-static";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: web.pegbox(),
    short_name: web.pegbox(),
    description: "Mastermind, Minesweeper and Okey, with a computer that shows you how it thinks.",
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
    shortcuts: [
      { name: "Mastermind", url: "/mastermind" },
      { name: "Minesweeper", url: "/minesweeper" },
      { name: "Okey", url: "/okey" },
    ],
  };
}
