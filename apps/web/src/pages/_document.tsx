import { locale } from "@pegbox/messages";
import { t } from "@pegbox/messages/web-pages";
import { Head, Html, Main, NextScript } from "next/document";
import type { ReactNode } from "react";
import { LANGUAGE_SCRIPT, languagePrefix } from "../frame/language.ts";
import { LOOK_SCRIPT } from "../frame/look.ts";

export default function Document(): ReactNode {
  return (
    <Html lang={locale()} data-scroll-behavior="smooth">
      <Head>
        <script>{LOOK_SCRIPT}</script>
        <meta name="description" content={t.description()} />
        <meta name="theme-color" media="(prefers-color-scheme: light)" content="#e9dfcc" />
        <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#14201d" />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-icon.png" />
        {process.env.NODE_ENV === "production" && (
          <>
            <script>{LANGUAGE_SCRIPT}</script>
            <link rel="manifest" href={`${languagePrefix()}/manifest.webmanifest`} />
          </>
        )}
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
