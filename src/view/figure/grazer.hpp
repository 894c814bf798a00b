// What an animal makes up its mind to do. It only chooses a place and a key pose: a performer does the rest, so its
// hooves are planted as any other feet are.
#pragma once

#include <optional>

#include "tidefold/core/random.hpp"
#include "tidefold/rules/dressing/animal.hpp"
#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/view/figure/performer.hpp"

namespace tidefold {

/// One animal: it feeds, moves on a step, lifts its head to look about, and watches whoever comes near.
class Grazer {
public:
    /// It starts with its head up. The style must have `grazing`; it and the creature must outlive the grazer.
    Grazer(const Placed<Animal>& placed, const FigureStyle& style, const Creature& creature,
           const Surroundings& surroundings);

    /// `visitor` is where the Ferrier's feet are.
    void advance(const Vec3& visitor, const Surroundings& surroundings, float elapsed_s);

    [[nodiscard]] const Performer& performer() const { return *performer_; }
    [[nodiscard]] Vec3 muzzle() const { return performer_->skeleton()[BoneName::head].place(habits().muzzle); }

private:
    struct Walk {
        Vec3 from{0};
        Vec3 to{0};
        float from_yaw = 0;
        float turn = 0;
        float lasts_s = 1;
        float done = 0;  // from 0 to 1
    };
    /// Something brief that comes at uneven times.
    struct Twitch {
        float wait_s = 0;
        float left_s = 0;

        bool advance(Random& random, Vec2 every_s, Vec2 lasts_s, float elapsed_s);
    };

    [[nodiscard]] const GrazingStyle& habits() const { return *style_->grazing; }
    [[nodiscard]] std::optional<float> ground_at(const Vec3& point, const Surroundings& surroundings) const;
    [[nodiscard]] bool has_room(const Walk& walk, const Surroundings& surroundings) const;
    [[nodiscard]] FigureCue cue() const;

    void heed(const Vec3& visitor, float elapsed_s);
    void choose(const Surroundings& surroundings, float elapsed_s);
    void set_off(const Surroundings& surroundings);
    void walk_on(const Surroundings& surroundings, float elapsed_s);
    void carry_head(const Vec3& visitor, const Surroundings& surroundings, float elapsed_s);
    void add_small_motions(float elapsed_s);

    const FigureStyle* style_;
    Vec3 home_;
    float roam_m_;
    float notice_m_;
    Random random_;
    Vec3 feet_;
    float yaw_;
    float time_s_ = 0;

    bool feeding_ = false;
    float spell_left_s_ = 0;  // of feeding or of watching
    float step_wait_s_ = 0;
    std::optional<Walk> walk_;
    std::optional<Vec3> used_to_;  // where a visitor in range stood when it last took fright
    float wary_left_s_ = 0;

    Vec2 glance_{0};  // a bow, and a turn to the left
    float glance_left_s_ = 0;
    Spring<Vec2> gaze_;
    Spring<float> lowered_;  // 1 with its muzzle down
    Spring<float> wary_;
    float stoop_ = 0;  // added to the neck's bow, for ground that is not level with its hooves
    Twitch bite_;
    Twitch tail_;
    std::array<Twitch, 2> ears_;

    Posture posture_;
    std::optional<Performer> performer_;
};

}  // namespace tidefold
