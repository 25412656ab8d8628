/** What makes a program colour its output, or lay it out for a screen. */
const TERMINAL_SETTING = /COLOU?R(S|_FORCE|TERM|FGBG)?$|^(TERM(_.*)?|COLUMNS|LINES)$/i;

/** Our environment, without the settings of our terminal, since a program's output goes to none. */
export function inheritedEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !TERMINAL_SETTING.test(name));
  return { ...Object.fromEntries(kept), TERM: 'dumb' };
}
