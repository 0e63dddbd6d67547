export const ANIMALS = ['moose', 'rabbit'] as const;
export type Animal = (typeof ANIMALS)[number];

/** The player's own left and right. */
export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** A hand is its form and then its place: branched or compact, up or down; straight or floppy, top or side. */
export const ANTLERS = ['BU', 'BD', 'CU', 'CD'] as const;
export const EARS = ['ST', 'SS', 'FT', 'FS'] as const;
export const SHAPES = [...ANTLERS, ...EARS] as const;
export type Shape = (typeof SHAPES)[number];

/** What a card may ask of a hand: a shape, or with `x` only its place or only its form. */
export const OPEN_PLACES = ['Bx', 'Cx', 'Sx', 'Fx'] as const;
export const OPEN_FORMS = ['xU', 'xD', 'xT', 'xS'] as const;
export const PATTERNS = [...SHAPES, ...OPEN_FORMS, ...OPEN_PLACES] as const;
export type Pattern = (typeof PATTERNS)[number];

/** Two antlers or two ears. */
export interface AnimalPose {
  readonly left: Shape;
  readonly right: Shape;
  readonly hasTongue: boolean;
}

export type Pose = AnimalPose | 'bush';

/** The cards in a round's deck. The tongue counts only with all of them. */
export const LEVELS = ['basic', 'full'] as const;
export type Level = (typeof LEVELS)[number];

export function isAntler(pattern: Pattern): boolean {
  return /^[BC]|[UD]$/.test(pattern);
}

export function fits(shape: Shape, pattern: Pattern): boolean {
  return (pattern[0] === 'x' || pattern[0] === shape[0]) && (pattern[1] === 'x' || pattern[1] === shape[1]);
}

/** Anything but two antlers or two ears is a bush. Null is a hand that shows neither. */
export function poseOf(left: Shape | null, right: Shape | null, hasTongue: boolean): Pose {
  return left !== null && right !== null && isAntler(left) === isAntler(right) ? { left, right, hasTongue } : 'bush';
}

/** The tongue swaps the animal. */
export function animalOf(pose: AnimalPose): Animal {
  return isAntler(pose.left) === pose.hasTongue ? 'rabbit' : 'moose';
}

/** The pose as it counts: the basic game drops the tongue. */
export function poseAt(level: Level, pose: Pose): Pose {
  return level === 'basic' && pose !== 'bush' ? { ...pose, hasTongue: false } : pose;
}

export function mirroredPose(pose: Pose): Pose {
  return pose === 'bush' ? pose : { ...pose, left: pose.right, right: pose.left };
}

export function allPoses(level: Level): AnimalPose[] {
  const tongues = level === 'full' ? [false, true] : [false];
  return tongues.flatMap((hasTongue) =>
    [ANTLERS, EARS].flatMap((shapes) => shapes.flatMap((left) => shapes.map((right) => ({ left, right, hasTongue })))),
  );
}
