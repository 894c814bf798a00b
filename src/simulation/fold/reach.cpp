#include "tidefold/simulation/fold/reach.hpp"

#include <algorithm>

#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/mover/vicinity.hpp"

namespace tidefold {
namespace {

Vec3 at_depth_of(const Body& body, const Vec3& point) {
    return point + body.fold.depth_axis * body.fold.depth_of(body.feet - point);
}

/// A point's own run ends at the first projecting face that is turned towards it. The faces of its own casing are not.
bool run_reaches(const Vec3& point, const Vec3& target, const Surroundings& surroundings) {
    constexpr float thickness_m = 0.01f;
    const Vec3 motion = target - point;
    const Frame frame{point, normalize_or(motion, {1, 0, 0})};
    Sweep sweep({Vec3(0), 0, thickness_m}, frame.vector_in(motion));
    Scratch scratch;
    surroundings.gather(frame, {sweep.bounds()}, {.flat = true}, scratch.faces);
    return std::ranges::none_of(scratch.faces, [&](const NearFace& face) {
        return face.projects() && face.normal.x < -0.01f && sweep.meet(face);
    });
}

/// A run is that of the capsule's axis, so a thin body can stand past the end of a wide one's with nothing between
/// them. One on the far side of a wall is further past it than this, by at least both their radii.
bool is_in_run_of(const Body& body, const Body& other) {
    constexpr float slack_m = 0.6f;
    const float depth = body.fold.depth_of(other.feet);
    return depth >= body.fold.run.least - slack_m && depth <= body.fold.run.most + slack_m;
}

}  // namespace

Vec3 as_met_by(const Body& body, const Vec3& point, const Surroundings& surroundings, const MoverTuning& tuning) {
    if (!body.fold.flat) return point;
    // As far as the face that ends the run, so that a switch on that wall counts.
    const float reach_m = tuning.capsule.radius_m + projection_skin_m;
    const DepthRange reached{body.fold.run.least - reach_m, body.fold.run.most + reach_m};
    if (!reached.contains(body.fold.depth_of(point))) return point;
    const Vec3 projected = at_depth_of(body, point);
    return run_reaches(point, projected, surroundings) ? projected : point;
}

bool share_a_run(const Body& body, const Body& other) {
    const bool folded_alike = body.fold.flat && other.fold.flat && body.fold.depth_axis == other.fold.depth_axis;
    return folded_alike && is_in_run_of(body, other) && is_in_run_of(other, body);
}

Vec3 as_met_by(const Body& body, const Body& other) {
    return share_a_run(body, other) ? at_depth_of(body, other.feet) : other.feet;
}

bool has_clear_line(const Body& body, const Vec3& from, const Vec3& to, const Surroundings& surroundings,
                    const MoverTuning& tuning) {
    constexpr float thickness_m = 0.005f;
    Vicinity vicinity(body, surroundings, tuning);
    const Frame& frame = vicinity.frame();
    // Flat, backdrop is drawn behind everything, so it hides nothing.
    return !vicinity.probe(frame.point_in(from), thickness_m, frame.vector_in(to - from),
                           {.backdrop = !body.fold.flat});
}

}  // namespace tidefold
