import { clamp } from "#domain/scoring";
import type { Point } from "../../script.ts";
import { basinPlace, FIXTURES, FLOOR, UPPER_SHELF } from "../layout.ts";
import { isInBed, type Look, type Touchable } from "../look.ts";
import {
  armTo,
  HIP_HEIGHT,
  jointsOf,
  shoulderOf,
  SITTING,
  STANDING,
  STRIDING,
  type Limb,
  type Pose,
} from "./skeleton.ts";

const BEHIND_BED = FLOOR - 12 - HIP_HEIGHT;
const IN_FRONT = FLOOR - HIP_HEIGHT;
const COMFORTABLE_REACH = 66;
/** She bends her knees for anything lower than this. */
const LOW_REACH = 190;
const LEANS = [0, 8, 16, 24, 32];
const KNEES_BENT: Pose["legs"] = { near: [30, -14], far: [14, -24] };
const SQUATTING: Pose["legs"] = { near: [50, -28], far: [40, -30] };
const KNEELING: Pose["legs"] = { near: [30, -88], far: [92, 0] };
/** The clear floor between the foot of the bed and the trash can. */
const AISLE = { left: 262, right: 278 };
/** An idle arm is held in, so that its hand never hangs near the floor or the trash. */
const FOLDED: Limb = [-24, 62];
const GESTURE: Limb = [16, 112];

export const AIDE_SEAT = { x: 224, y: FLOOR - 52 };

function targetsOf(look: Look, client: Pose): Point[] {
  const joints = jointsOf(client);
  const places: Record<Touchable, Point> = {
    ...joints,
    ...FIXTURES,
    // A spoon, a cup or a brush is held a little way from the lips.
    mouth: { x: joints.mouth.x + 20, y: joints.mouth.y + 2 },
    curtain: { x: 236, y: 96 },
    basin: { x: basinPlace(look).x + 24, y: basinPlace(look).y - 14 },
    shelf: { x: UPPER_SHELF.x - 30, y: UPPER_SHELF.y + 6 },
    sink: { x: FIXTURES.sink.x - 30, y: FIXTURES.sink.y - 4 },
    table: { x: 316, y: 146 },
    toilet: { x: FIXTURES.toilet.x - 24, y: 200 },
    trash: { x: FIXTURES.trash.x - 8, y: 162 },
    hamper: { x: FIXTURES.hamper.x - 28, y: 198 },
  };
  return look.touch.map((place) => places[place]);
}

function standingAt(x: number, y: number, facing: Pose["facing"]): Pose {
  return { ...STANDING, hip: { x, y }, facing };
}

function kneelingAt(x: number, facing: Pose["facing"]): Pose {
  return { ...standingAt(x, FLOOR - 48, facing), legs: KNEELING };
}

function atFixture({ touch }: Look, target: Point): Pose {
  const x = target.x - 46;
  const inAisle = clamp(x, AISLE.left, AISLE.right);
  if (touch.includes("curtain")) return standingAt(x, BEHIND_BED, 1);
  return target.y > LOW_REACH
    ? { ...standingAt(inAisle, BEHIND_BED + 19, 1), legs: SQUATTING }
    : standingAt(inAisle, BEHIND_BED, 1);
}

/** She faces the client, and turns toward the foot of the bed only to work on a leg. */
function behindBed({ touch }: Look, targets: Point[]): Pose {
  if (targets.length === 0) return standingAt(172, BEHIND_BED, -1);
  const middle = targets.reduce((sum, each) => sum + each.x, 0) / targets.length;
  return touch.includes("ankle")
    ? standingAt(Math.min(middle - 54, 140), BEHIND_BED, 1)
    : standingAt(Math.min(middle + 46, 184), BEHIND_BED, -1);
}

/** She gets down to the client's belt by bending her knees, not her back. */
function faceToFace(client: Pose, isHolding: boolean): Pose {
  const isSeated = client.legs.near[0] > 45;
  const facing = client.facing === 1 ? -1 : 1;
  const x = client.hip.x + client.facing * (isSeated ? 88 : 50);
  if (!isHolding) return standingAt(x, IN_FRONT, facing);
  return isSeated
    ? { ...standingAt(x, IN_FRONT + 19, facing), legs: SQUATTING }
    : { ...standingAt(x, IN_FRONT + 6, facing), legs: KNEES_BENT };
}

function stanceOf(look: Look, client: Pose, targets: Point[]): Pose {
  const [target] = targets;
  const { x } = client.hip;
  if (target && look.touch.some((place) => place in FIXTURES)) return atFixture(look, target);
  if (look.aideSeated) return { ...SITTING, hip: AIDE_SEAT, facing: -1 };
  if (isInBed(look)) return behindBed(look, targets);
  if (look.basin === "floor") return kneelingAt(basinPlace(look).x + 72, -1);
  if (target && look.touch.includes("ankle"))
    return kneelingAt(target.x + client.facing * 66, client.facing === 1 ? -1 : 1);
  switch (look.posture) {
    case "in-chair":
      return standingAt(x + 94, BEHIND_BED + 6, -1);
    case "walking":
      return { ...standingAt(x - 44, IN_FRONT - 5, 1), legs: STRIDING };
    case "on-scale":
    case "off-scale":
      return standingAt(x - 50, BEHIND_BED, 1);
    default:
      return faceToFace(client, target !== undefined);
  }
}

function leaningToward(stance: Pose, target: Point): Pose {
  const reaches = (lean: number): boolean => {
    const shoulder = shoulderOf({ ...stance, lean }, "near");
    return Math.hypot(target.x - shoulder.x, target.y - shoulder.y) <= COMFORTABLE_REACH;
  };
  return { ...stance, lean: LEANS.find(reaches) ?? Math.max(...LEANS) };
}

/** The aide goes to whatever she touches, and leans only as far as she must. */
export function aidePose(look: Look, client: Pose): Pose {
  const targets = targetsOf(look, client);
  const stance = stanceOf(look, client, targets);
  const [first, second] = targets;
  if (!first)
    return look.says || look.holds || look.closeUp === "gloving"
      ? { ...stance, arms: { ...stance.arms, near: GESTURE } }
      : stance;
  const pose = leaningToward(stance, first);
  return {
    ...pose,
    arms: { near: armTo(pose, "near", first), far: second ? armTo(pose, "far", second) : FOLDED },
  };
}
