#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "tidefold/core/viewpoint.hpp"
#include "tidefold/render/text_frame.hpp"
#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/view/picture_sheet.hpp"
#include "tidefold/view/text/typesetter.hpp"

namespace tidefold {

struct TextLine {
    Inscription text;
    Mat4 transform{1};
    float opacity = 1;
};

/// A level's inscriptions, and lines that are added for one picture, such as a menu's.
class WorldText {
public:
    /// Refuses more than the sheet is sure to hold.
    [[nodiscard]] static Result<> check(std::span<const Placed<Inscription>> inscriptions);

    WorldText(GlyphAtlas atlas, std::vector<Placed<Inscription>> inscriptions);

    /// Fades those that are switched on or off. An infinite `elapsed_s` finishes the fades.
    void update(std::span<const ActorState> actors, float elapsed_s);
    /// For the next picture only.
    void add(TextLine line) { added_.push_back(std::move(line)); }

    /// The rectangle of its lines, in metres in its own plane, with the keys of the last picture.
    [[nodiscard]] Bounds measure(const Inscription& text);
    /// Whether a place on the screen, in half heights from its centre with y up, is over that rectangle.
    [[nodiscard]] bool is_under(const TextLine& line, const Viewpoint& viewpoint, Vec2 on_screen, float margin_m = 0);

    /// Valid until the next call. With no prompts, it keeps the keys that it last had.
    [[nodiscard]] const TextFrame& frame(const Viewpoint& viewpoint, float fold_amount, const Prompts& prompts);

private:
    struct Patch {
        Int2 position{0};
        Int2 size{0};
    };
    struct Fixed {
        Placed<Inscription> placed;
        Patch patch;
        float shown = 0;
    };

    void start_sheet();
    const Patch& patch_of(const Inscription& text, std::uint32_t seed);
    void show(const Inscription& text, const Patch& patch, const Mat4& transform, float opacity);

    Typesetter typesetter_;
    Prompts prompts_;
    std::vector<Fixed> fixed_;
    std::vector<TextLine> added_;
    PictureSheet sheet_;
    int fixed_rows_ = 0;  // of the sheet; 0 until it is started
    std::map<std::string, Patch> patches_;
    TextFrame frame_;
};

}  // namespace tidefold
