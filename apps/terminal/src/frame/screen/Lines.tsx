import { Box, Text } from "ink";
import type { ReactElement } from "react";

/** Lines that are already painted and already fit. */
export function Lines({ lines }: { readonly lines: readonly string[] }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text>{lines.join("\n")}</Text>
    </Box>
  );
}
