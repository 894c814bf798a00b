// Paper is for the eye: it reads the level's solids and the camera, and nothing reads it back.
#pragma once

#include <functional>
#include <vector>

#include "tidefold/core/viewpoint.hpp"
#include "tidefold/geometry/wind.hpp"
#include "tidefold/simulation/paper/paper_drift.hpp"
#include "tidefold/simulation/paper/paper_sheet.hpp"

namespace tidefold {

/// What the camera takes in.
struct PaperSight {
    Viewpoint viewpoint;
    float aspect = 16.0f / 9;
    Mat3 axes = viewpoint.axes();

    /// From the line of sight, between the near plane and the focus.
    [[nodiscard]] float distance_m(const Vec3& place) const;
    /// Whether any of a sheet there could be in the picture.
    [[nodiscard]] bool shows(const Vec3& place) const;
};

/// What the paper meets in one frame.
struct PaperScene {
    Wind wind;
    /// What a place makes of the open wind there. If empty, every place is in the open.
    std::function<Vec3(const Vec3& place, const Vec3& blown)> shelter;
    Surroundings surroundings;
    PaperSight sight;
    std::optional<Vec3> wader;  // feet that stir the sheets that they pass
    float time_s = 0;           // at the end of the frame
    float elapsed_s = 0;
};

/// All of a level's paper. Gusts take it from in front of the camera, and it comes back when nobody is looking.
class Paper {
public:
    static constexpr int fewest_taken = 15;
    static constexpr int most_taken = 17;
    static constexpr float gone_within_s = 2.4f;
    static constexpr float taken_within_m = 16;  // of the line of sight
    static constexpr float shown_within_m = 26;  // further off, a sheet is neither drawn nor stepped

    struct Scrap {
        PaperSheet sheet;
        int print = 0;    // any number, to choose what is on it
        float due_s = 0;  // when it should have left the picture

        /// One that cannot get away, as under a roof, fades from 1 to 0.
        [[nodiscard]] float left_at(float time_s) const;
    };
    struct Drift {
        Bounds bounds;
        std::vector<Scrap> scraps;
        bool present = true;
        bool awake = false;  // near enough to have been stepped in the last frame
    };

    /// Adds a drift, with as many of its sheets as find a flat, clear place on the fixed solids.
    const Drift& lay(const PaperDrift& drift, const Mat4& transform, std::uint64_t seed, const Vec3& downwind,
                     const Surroundings& surroundings);
    void set_present(std::size_t drift, bool present) { drifts_[drift].present = present; }
    void advance(const PaperScene& scene);
    /// For a cut in the picture.
    void put_all_back();

    [[nodiscard]] std::span<const Drift> drifts() const { return drifts_; }

private:
    void step(Scrap& scrap, const PaperScene& scene, float time_s, float elapsed_s);
    void offer_to_gust(Scrap& scrap, const PaperScene& scene, float time_s, float elapsed_s);

    std::vector<Drift> drifts_;
    int gust_ = 0;  // the number of the last to take any
    int taken_ = 0;
    float flight_began_s_ = -infinity;
};

}  // namespace tidefold
