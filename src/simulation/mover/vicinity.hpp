#pragma once

#include <optional>

#include "tidefold/simulation/collision/scratch.hpp"
#include "tidefold/simulation/collision/surroundings.hpp"
#include "tidefold/simulation/fold/projection.hpp"
#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

struct Contact {
    float share = 0;
    Vec3 point{0};  // at the body's own depth if projected
    Vec3 normal{0, 1, 0};
    Vec3 face_normal{0, 1, 0};
    SolidId solid = no_solid;
    Surface surface = Surface::stone;
    bool interior = false;
    bool moves = false;
    bool projected = false;
};

struct Penetration {
    float depth_m = 0;
    Vec3 normal{0, 1, 0};
    bool moves = false;
};

/// What a sweep meets.
struct Meets {
    bool projection = true;
    bool backdrop = true;
    SolidId ignored = no_solid;
    float skin_m = solid_skin_m;
};

inline constexpr Meets own_depth{.projection = false};

inline Frame frame_of(const Body& body) {
    return {body.feet, body.fold.flat ? body.fold.lane() : Vec3(1, 0, 0)};
}

/// What is near one body during one tick, in a frame at its feet: the faces, and when it is flat their projection.
/// They are gathered once, and again only if a question reaches outside what was gathered.
class Vicinity {
public:
    /// `expected` is the box that the tick's questions will probably stay within.
    Vicinity(const Body& body, const Surroundings& surroundings, const MoverTuning& tuning, const Bounds& expected);
    /// As the body meets it where it stands, for questions between ticks.
    Vicinity(const Body& body, const Surroundings& surroundings, const MoverTuning& tuning);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] bool has_moving_faces() const;

    /// The solids of one state only that the capsule overlaps or is inside.
    [[nodiscard]] std::vector<SolidId> fleeting_solids_at(const Vec3& feet);
    void make_intangible(std::vector<SolidId> solids);

    /// Finds the free run from here and projects what is in it. Nothing is projected before the first call.
    void fold_at(const Vec3& feet);
    [[nodiscard]] float run_least_z() const { return run_least_z_; }
    [[nodiscard]] float run_most_z() const { return run_most_z_; }

    /// The body's own capsule. It passes through projected edges that it starts across.
    std::optional<Contact> sweep(const Vec3& feet, const Vec3& motion, const Meets& meets = {});
    /// A small sphere, with no skin.
    std::optional<Contact> probe(const Vec3& centre, float radius_m, const Vec3& motion, const Meets& meets = {});

    /// The face at its own depth that is furthest within the skin, beyond what sweeps leave.
    std::optional<Penetration> penetration(const Vec3& feet, float skin_m = solid_skin_m);
    bool touches(const Vec3& centre, float radius_m);
    bool is_inside_backdrop(const Vec3& feet);
    bool is_across_projection(const Vec3& feet);

    /// The depths from which edges were projected to a point, nearest to `point.z` first.
    [[nodiscard]] std::vector<float> depths_showing_at(const Vec3& point) const;

private:
    void cover(const Bounds& box);
    void gather(const Bounds& box);
    float find_end_of_run(const Vec3& feet, float& searched_z, float zone_z, float sign);
    [[nodiscard]] Pill projected_pill(const Vec3& feet) const;
    std::optional<Contact> meet_faces(Sweep& sweep, const Meets& meets) const;
    void meet_projection(const Vec3& feet, const Vec3& motion, const Sweep& deep, SolidId ignored,
                         std::optional<Contact>& contact) const;
    [[nodiscard]] bool is_cut_through_slope(const Vec3& feet, float z) const;

    const Surroundings& surroundings_;
    const MoverTuning& tuning_;
    Frame frame_;
    bool flat_;
    bool folded_ = false;
    float zone_least_z_ = 0;
    float zone_most_z_ = 0;
    float searched_least_z_ = 0;  // the run seldom grows, so faces are gathered only a little past the last one
    float searched_most_z_ = 0;
    float run_least_z_ = 0;
    float run_most_z_ = 0;
    float own_z_ = 0;
    Bounds covered_;
    std::vector<SolidId> intangible_;
    Scratch scratch_;
    ProjectedFaces projection_{&scratch_.memory};
};

}  // namespace tidefold
