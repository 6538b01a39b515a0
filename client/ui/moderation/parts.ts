export { ClassOptions } from './class-options.js';
export { RefuseProgramsButton, RenameButton, SilenceButton } from './member-controls.js';
