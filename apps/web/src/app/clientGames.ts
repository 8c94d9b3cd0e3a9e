"use client";

// A page is drawn at build time, and can give a client component only plain data or what a client
// module exports. So pages take the lists from here.
export { GAMES as HISTORIES } from "@pegbox/play/games";
export { GAMES } from "../games.ts";
