// The server's last word on one's own tank, with the moves that it has yet to play laid on top.

/** @import { Move, View } from "../lcd/types.js" */
/** @import { Moment } from "./rule.js" */
import { advance, SLACK, TICKS_A_STEP } from "./rule.js";

/** After a longer gap between views, whatever was held has lapsed. */
const LONGEST_GAP_TICKS = 40;

/** @param {number} seat */
export function startReckoning(seat) {
  /** @type {Moment | null} */
  let known = null;
  /** @type {Required<Move>[]} */
  let moves = [];

  /** @param {Moment} from @param {number} tick */
  function playOn(from, tick) {
    let moment = from;
    while (moment.tick < tick) {
      const next = moment.tick + 1;
      moment = advance(
        moment,
        moves.filter((move) => move.tick === next),
      );
    }
    return moment;
  }

  /** A view lacks the controls and the stride, so those are carried over. @param {View} view */
  function observe({ tick, tanks, bullets, rows }) {
    const tank = tanks[seat];
    const before = known;
    const follows = before && tick >= before.tick && tick - before.tick <= LONGEST_GAP_TICKS;
    const expected = follows ? playOn(before, tick) : { controls: SLACK, nextStep: 0 };
    moves = follows ? moves.filter((move) => move.tick > tick) : [];
    let { nextStep } = expected;
    if (tank && before?.tank.alive && tick === before.tick + 1) {
      nextStep = tank.x === before.tank.x && tank.y === before.tank.y ? 0 : tick + TICKS_A_STEP;
    }
    known = tank && {
      tick,
      tank,
      nextStep,
      controls: expected.controls,
      bullet: bullets.find((bullet) => bullet.seat === seat) ?? null,
      rows,
      rivals: tanks.flatMap((other, index) => (other?.alive && index !== seat ? other : [])),
    };
  }

  return {
    observe,
    /** @param {Required<Move>} move For a tick after the last view's. */
    note: (move) => void moves.push(move),
    /** Null while the seat has no tank. @param {number} tick */
    momentAt: (tick) => known && playOn(known, tick),
  };
}
