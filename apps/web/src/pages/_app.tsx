import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./tokens.css";
import "./base.css";
import type { AppProps } from "next/app";
import Head from "next/head";
import { type ReactNode, useEffect } from "react";
import { guardDoublePresses } from "../frame/doublePress.ts";
import { Offline } from "../frame/Offline.tsx";
import { Title } from "../frame/Title.tsx";

export default function App({ Component }: AppProps): ReactNode {
  // Here it outlives a screen that the first press replaces.
  useEffect(guardDoublePresses, []);
  return (
    <>
      <Head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
      </Head>
      <Title />
      <Component />
      <Offline />
    </>
  );
}
