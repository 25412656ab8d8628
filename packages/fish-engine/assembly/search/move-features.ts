// A move has one feature from each of these groups. Each constant is the first of its group.
import { EXIT_PATTERNS, ROOM_PATTERNS } from '../eval/patterns';

/** The placing, and then three stages of the moving. */
const STAGES = 4;
export const FISH_CLASSES = 7;
export const MOST_CUT = 7;
/** A step, a slide of two, a longer slide, or a placement. */
export const LENGTHS = 4;

/** The exits of the tile that it lands on, as seen in the direction of travel. */
export const LANDING = 0;
/** The same for the tile that it leaves. */
export const LEAVING = LANDING + 64 * LENGTHS;
export const MOVER_EXITS = LEAVING + 64 * 2;
/** The penguin's room where it is, with its room where it lands. */
export const ROOM = MOVER_EXITS + EXIT_PATTERNS * 2;
export const FISH = ROOM + (ROOM_PATTERNS + 1) * ROOM_PATTERNS;
/** How many of the opponents' moves the landing cuts off. */
export const CUT = FISH + STAGES * FISH_CLASSES;
/** The exits of the most cramped opponent beside the landing. */
export const CONTACT = CUT + STAGES * (MOST_CUT + 1) * 2;
/** That opponent's room. */
export const CONTACT_ROOM = CONTACT + (EXIT_PATTERNS + 1) * 2;
/** Whether a friend is beside the landing, and an opponent beside the mover. */
export const COMPANY = CONTACT_ROOM + ROOM_PATTERNS + 1;

export const MOVE_FEATURE_COUNT = COMPANY + STAGES * 12;
export const FEATURES_PER_MOVE = 9;

/** Their weights are whole numbers, with this many to one. */
export const POLICY_SCALE = 64;
