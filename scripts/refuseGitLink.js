// Stops a global install from git that would report success and leave a command that points at nothing.
const { env } = process;
const isFromGit = Boolean(env._PACOTE_NO_PREPARE_);

if (isFromGit && env.npm_config_global && !env.npm_config_install_links) {
  console.error(
    "To install globally from git, add --install-links. Without it, npm links to a folder that it then deletes.",
  );
  process.exitCode = 1;
}
