import '../server/cli/check-node.js';
import { spawnSync } from 'child_process';
import { existsSync } from 'fs';

// `npx` and `npm link` run this too. Building again would take the files from under a running server, or from the other end of a pipe.
const onlyRuns = ['exec', 'link'].includes(process.env.npm_command) && existsSync('dist/node/cli.js');
if (!onlyRuns && spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status !== 0) process.exit(1);
