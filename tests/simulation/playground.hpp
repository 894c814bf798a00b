#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tidefold/core/random.hpp"
#include "tidefold/simulation/fold/rule_checker.hpp"
#include "tidefold/simulation/mover/crate.hpp"

namespace tidefold::playground {

inline constexpr Vec3 east{1, 0, 0};
inline constexpr Vec3 west{-1, 0, 0};
inline constexpr Vec3 north{0, 0, -1};
inline constexpr Vec3 south{0, 0, 1};
inline constexpr float standing_m = 0.01f;  // the feet's height above a level floor

Collider box(const Vec3& min, const Vec3& max, Surface surface = Surface::stone);
/// A closed solid whose side, seen along Z, is the convex outline, given anticlockwise.
Collider prism(const std::vector<Vec2>& outline, float least_z, float most_z);
/// Rises eastwards from `foot_x`.
Collider ramp(float foot_x, float slope_degrees, float height_m, float least_z, float most_z);
/// Open, one-sided ground of unit cells, from -reach to reach.
Collider terrain(int reach, const std::function<float(float, float)>& height);
Mat4 turned(float yaw_degrees, const Vec3& position = Vec3(0));

/// A little world with one body in it. Every tick that it takes is judged by the rule checker.
class Playground {
public:
    Body body;
    MoverTuning tuning;
    CrateTuning crate_tuning;
    std::vector<FoldZone> zones;
    std::vector<MovingSolid> moving;
    StepReport report;                       // of the last tick
    std::function<void(int)> script;         // moves the solids, given the tick's number
    std::vector<Violation>* kept = nullptr;  // violations go here if it is set, and otherwise fail the test

    SolidId add(Collider collider, SolidTraits traits = {}, const Mat4& transform = Mat4(1));
    SolidId add_box(const Vec3& min, const Vec3& max, SolidTraits traits = {});
    SolidId add_floor(float reach_m = 100);
    void add_mesh(CollisionMesh mesh);
    /// These two give an index into `moving`. The position is the middle of the top of a platform, and of the
    /// bottom of a crate.
    std::size_t add_platform(const Vec3& position, const Vec3& size, SolidTraits traits = {});
    std::size_t add_crate(const Vec3& position, float size_m);
    void shift_origin(const Vec3& offset);

    [[nodiscard]] Surroundings surroundings();

    /// Puts the body down and lets it come to rest, folded along `view_yaw` if `flat`.
    void start(const Vec3& feet, bool flat = false);
    void tick(const Intent& intent = {});
    void hold(const Intent& intent, int ticks);
    void fold() { tick({.fold_pressed = true}); }
    /// Each of these two fails the test if it takes more than 20 s.
    void hold_until(const Intent& intent, const std::function<bool()>& done);
    /// A held jump, followed until the body stands again. Gives the greatest height of the feet.
    float jump(const Vec3& move = Vec3(0), bool sprint = false);
    void walk_to(float x, float z);
    void run_to(float x);

    float view_yaw = -pi / 2;  // looking east, so that a fold looks north

private:
    struct Solid {
        Collider collider;
        Mat4 transform;
        SolidTraits traits;
    };

    std::vector<Solid> unbuilt_;
    std::vector<CollisionMesh> meshes_;
    std::vector<FixedMesh> fixed_;
    std::vector<CollisionMesh> shapes_;
    std::vector<std::pair<std::size_t, Crate>> crates_;
    RuleChecker checker_;
    Vec3 offset_{0};
    SolidId next_id_ = 1;
    int ticks_ = 0;
};

/// Holds a direction for a while, and jumps and folds often.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}
    Intent next();

private:
    Random random_;
    Intent held_;
};

}  // namespace tidefold::playground
