#pragma once

/// What the street pilot likes. These were tuned on the 30×30 board; safety depends on none of
/// them.
namespace coil::weights {

// The shape cost of a step. It makes the snake lie close along its young body, which keeps the
// free cells together.
inline constexpr float step = 6.5F;
inline constexpr float turn = 2;
inline constexpr float alongEdge = -4;
inline constexpr float intoNewGap = 3;
inline constexpr float intoNewBlock = 1.5F;
inline constexpr float backAlongNewPath = 1.4F;
/// For each neighbour that the body leaves before the deadline.
inline constexpr float besideOldBody = 1.7F;
/// For each other body cell beside it, as a parabola in the share of its life that it has left.
inline constexpr float besideBody = 2;
inline constexpr float besideBodyByLife = -9;
inline constexpr float besideBodyAtMidlife = -12;
/// For each step by which a path's need would keep it waiting.
inline constexpr float waiting = 1.5F;

// The choice between ways to the food, in steps.
inline constexpr float shape = 0.15F;
inline constexpr float outlook = 1;
inline constexpr float graceUsed = 0.1F;
/// The outlook counts a face as open this many steps before the body has left it.
inline constexpr int foresight = 55;

/// How many steps later than the earliest possible a way to the food may be.
inline constexpr int slack = 16;
/// How many steps after a meal the body may become sound.
inline constexpr int grace = 120;
inline constexpr float graceShare = 0.5F;
inline constexpr int longestSharedEscape = 30;
inline constexpr int forkAttempts = 4;
inline constexpr int order = 1;
inline constexpr int giveUp = 1;
inline constexpr int revisit = 0;
inline constexpr int walkNodes = 4;
inline constexpr int rerun = 4;
inline constexpr float besideOwnPath = 0;
inline constexpr float retraceOld = 0;
inline constexpr float ontoOldBody = 0;
inline constexpr int widen = 8;
inline constexpr float stepStillToGo = 13;
inline constexpr int mostFailures = 8;
inline constexpr float graceKept = 0.5F;
inline constexpr float unreached = 1;
inline constexpr float hope = 0.75F;

} // namespace coil::weights
