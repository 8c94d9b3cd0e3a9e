"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "../frame/DeadEnd.tsx";

export default function Failure(): ReactNode {
  return (
    <DeadEnd title="Something went wrong">
      Your moves are saved as you make them. Reload the page to go on.
    </DeadEnd>
  );
}
