// npm ignores `publishConfig.directory`, and would pack a library's sources, which Node cannot run.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  console.error("Pack the libraries from the repository's root, with: npm run pack");
  process.exit(1);
}
