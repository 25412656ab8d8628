import { makeLevelLink, parseLevelLink } from '@proj/slide-geometry/links';
import { type AnyLevel, type Level, type Result } from '@proj/slide-geometry';
import { circuitLevel } from '@proj/slide-geometry/campaign';
import { has, valueOf } from './results.js';

// The released signatures.
makeLevelLink satisfies (level: AnyLevel, page?: string) => string;
parseLevelLink satisfies (link: unknown) => Result<Level>;

// The released behaviour.
const level = circuitLevel(30);
has(valueOf(parseLevelLink(makeLevelLink(level, 'https://example.org/'))), level);
