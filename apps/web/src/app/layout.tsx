import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-pages";
import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./tokens.css";
import "./base.css";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { LOOK_SCRIPT } from "../frame/look.ts";
import { Offline } from "../frame/Offline.tsx";

export const metadata: Metadata = {
  title: { default: web.pegbox(), template: web.title({ page: "%s" }) },
  description: t.description(),
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#e9dfcc" },
    { media: "(prefers-color-scheme: dark)", color: "#14201d" },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-GB" data-scroll-behavior="smooth" suppressHydrationWarning>
      <head>
        <script>{LOOK_SCRIPT}</script>
      </head>
      <body>
        {children}
        <Offline />
      </body>
    </html>
  );
}
