import type { ComponentProps, ReactNode } from "react";
import { pagePath } from "../frame/language.ts";

/** A link within the site. `href` is written from the site's root, wherever that is hosted. */
export function SiteLink({ href, ...rest }: ComponentProps<"a">): ReactNode {
  return <a href={href && pagePath(href)} {...rest} />;
}
