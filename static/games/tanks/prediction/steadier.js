// A move that reached the server late leaves the tank a step behind its forecast. Rather than jerk
// back and then drive on, the picture waits a moment for it.

/** @import { Pose } from "../lcd/types.js" */
import { HEADINGS } from "../lcd/field.js";

const PATIENCE_MS = 200;
const MOST_CELLS_BEHIND = 2;

/** @returns {(pose: Pose, now: number) => Pose} From the pose reckoned to the one to draw. */
export function startSteadier() {
  /** @type {{ pose: Pose, now: number } | undefined} When the two last agreed. */
  let agreed;
  return (pose, now) => {
    if (agreed && now - agreed.now < PATIENCE_MS && trails(pose, agreed.pose)) return agreed.pose;
    agreed = { pose, now };
    return pose;
  };
}

/** @param {Pose} pose @param {Pose} drawn */
function trails(pose, drawn) {
  const heading = HEADINGS[drawn.dir];
  const [dx, dy] = [drawn.x - pose.x, drawn.y - pose.y];
  const behind = dx * heading.x + dy * heading.y;
  const aside = dx * heading.y + dy * heading.x;
  return pose.dir === drawn.dir && !aside && behind > 0 && behind <= MOST_CELLS_BEHIND;
}
