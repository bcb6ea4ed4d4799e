#pragma once

/// What the street pilot likes. These were tuned on the 30×30 board; safety depends on none of
/// them.
namespace coil::weights {

// The shape cost of a step. It makes the snake lie close along its young body, which keeps the
// free cells together.
inline constexpr float step = 6.2F;
inline constexpr float turn = 1.7F;
inline constexpr float alongEdge = -4.5F;
inline constexpr float intoNewGap = 3;
inline constexpr float intoNewBlock = 1.7F;
inline constexpr float backAlongNewPath = 1.4F;
/// For a cell that the body has only just left.
inline constexpr float ontoOldBody = -0.5F;
/// Only where the goal is to fill the board.
inline constexpr float ontoShrinkingFood = 500;
/// For each neighbour that the body leaves before the deadline.
inline constexpr float besideOldBody = 1.7F;
/// For each other body cell beside it, as a parabola in the share of its life that it has left.
inline constexpr float besideBody = 2;
inline constexpr float besideBodyByLife = -9.7F;
inline constexpr float besideBodyAtMidlife = -12;
/// The last two count this much less on an empty board, and this much more on a full one.
inline constexpr float byFullness = 0.3F;

// What else ranks the paths of a search.
/// For each step by which a path's need would keep it waiting.
inline constexpr float waiting = 1.6F;
/// For each step from the food, where a large board leaves room for only a few paths.
inline constexpr float stepStillToGo = 13;

// The choice between ways to the food, in steps.
inline constexpr float shape = 0.135F;
inline constexpr float graceUsed = 0.1F;
/// The outlook counts a face as open this many steps before the body has left it.
inline constexpr int foresight = 52;
/// A way is worth an outlook if it would win with this share of the best one so far.
inline constexpr float hopedOutlook = 0.82F;

// How many steps later than the earliest possible a way to the food may be. A short snake has
// little to gain by a long way.
inline constexpr int leastSlack = 14;
inline constexpr int mostSlack = 28;
inline constexpr float slackPerLength = 0.06F;
/// By how much a deadline that proved too early is put off, at least.
inline constexpr int postponement = 16;

// How many steps after a meal the body may become sound.
inline constexpr int mostGrace = 105;
inline constexpr float gracePerFreeCell = 0.43F;
inline constexpr int longestSharedEscape = 20;
/// After this many failures to find escapes, a search's other ways with grace are dropped.
inline constexpr int mostFailedProofs = 30;

} // namespace coil::weights
