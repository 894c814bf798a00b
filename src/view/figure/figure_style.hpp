#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "tidefold/rules/combat/creature.hpp"
#include "tidefold/view/figure/gait.hpp"
#include "tidefold/view/figure/grazing_style.hpp"
#include "tidefold/view/figure/key_poses.hpp"
#include "tidefold/view/figure/outfit_style.hpp"

namespace tidefold {

struct FigurePoses {
    Posture stand;
    Posture breath;  // added to a stand, in and out
    Posture walk;
    Posture run;
    Posture sprint;
    Posture swing;  // added as the left foot lands, and taken away as the right does
    Posture alert;
    Posture guard;
    Posture dormant;
    Posture leap;
    Posture rise;
    Posture fall;
    Posture hang;
    Posture climb;
    Posture push;
    Posture raise;
    Posture slump;
    Posture graze;
    Posture nibble;  // added to a graze at each bite
};

struct WeaponStyle {
    BoneName holder = BoneName::root;  // a hand, the head for jaws, or the root for nothing
    bool exact = false;                // it is always where the rules have it
    float other_hand_m = -0.3f;        // along it from the grip
    Vec3 head_at{0};                   // on the weapon, for jaws
    Vec3 stow_at{0, -0.2f, -0.25f};    // on the chest
    Vec3 stow_turn{radians(90), radians(60), 0};

    void describe(Fields& fields);
};

/// How a creature looks and carries itself: content/figures/NAME.toml.
struct FigureStyle {
    Physique physique;
    GaitTuning gait;
    float liveliness = 1;
    float flinch = 1;
    FigurePoses poses;
    std::array<WeaponStyle, most_weapons> weapons;
    std::vector<KeyPoses> moves;  // one for each of the creature's
    std::optional<GrazingStyle> grazing;
    Skin skin;
    OutfitStyle outfit;
};

[[nodiscard]] Result<FigureStyle> load_figure_style(const std::filesystem::path& file, const Creature& creature);

/// One for each creature, from the content's figures folder; none for one that has no file there.
using FigureStyles = std::vector<std::optional<FigureStyle>>;
[[nodiscard]] Result<FigureStyles> load_figure_styles(std::span<const Creature> creatures,
                                                      const std::filesystem::path& content);

[[nodiscard]] std::vector<std::string> move_names(const Creature& creature);

}  // namespace tidefold
