#include <fmt/core.h>

#include <algorithm>

#include "tidefold/core/wording.hpp"
#include "tidefold/program/play/screen.hpp"
#include "tidefold/view/figure/rehearsal.hpp"
#include "tidefold/view/figure/silhouette.hpp"
#include "tidefold/view/stage.hpp"

namespace tidefold {
namespace {

/// The renderer draws one texel to a pixel in a picture this tall, and a cell is cut out of that.
constexpr int stage_rows = 240;
constexpr int widest_cell = 480;
constexpr int margin_texels = 3;
constexpr int bar_rows = 3;
constexpr int usual_cells = 24;
constexpr int longest_ticks = 1200;
constexpr std::int64_t most_sheet_pixels = 64'000'000;
constexpr float eye_heights = 8;

/// Between moves, and in the wind-up, the strike and the recovery.
constexpr std::array<Rgba, 4> bar_colours{
    {{70, 70, 76, 255}, {255, 199, 46, 255}, {255, 122, 58, 255}, {96, 150, 220, 255}}};

/// Follows a rehearsal's creature over the ground, but not into the air, so that a jump shows.
class StripCamera {
public:
    StripCamera(const std::string& view, float height_m, int texels) {
        viewpoint_.half_height_m = height_m * stage_rows / static_cast<float>(2 * texels);
        viewpoint_.yaw =
            view == "back" ? radians(-78) : (view == "quarter" ? radians(42) : (view == "front" ? pi / 2 : 0));
        viewpoint_.pitch = view == "flat" ? 0 : radians(view == "side" ? -5.0f : -16.0f);
        viewpoint_.convergence = view == "flat" ? 0 : 1 / (eye_heights * height_m);
        viewpoint_.near_m = -eye_heights * height_m * 0.9f;
    }

    const Viewpoint& follow(const Rehearsal& rehearsal) {
        const Vec3& feet = rehearsal.performer().position();
        const bool follows = rehearsal.performer().cue().body.grounded() || feet.y < floor_m_;
        if (!started_) floor_m_ = follows ? feet.y : 0;
        if (follows) floor_m_ = feet.y;
        started_ = true;
        viewpoint_.focus = {feet.x, floor_m_, feet.z};
        return viewpoint_;
    }

private:
    Viewpoint viewpoint_;
    float floor_m_ = 0;
    bool started_ = false;
};

Figure& figure_in(Rehearsal& rehearsal) {
    return rehearsal.cast().build()[rehearsal.id()];
}

Rgba bar_colour(const Rehearsal& rehearsal) {
    const FigureCue& cue = rehearsal.performer().cue();
    if (cue.move == no_move) return bar_colours[0];
    const Move& move = rehearsal.creature().moves[cue.move];
    const auto ticks = static_cast<int>(cue.move_ticks);
    return bar_colours[move.is_striking(ticks) ? 2 : (ticks <= move.windup_ticks ? 1 : 3)];
}

Image draw_on(Stage& stage, Renderer& renderer, Rehearsal& rehearsal, const Viewpoint& viewpoint, int columns) {
    const std::span figures(&figure_in(rehearsal), 1);
    const Body& body = rehearsal.performer().cue().body;
    stage.draw({.window_size = {columns, stage_rows},
                .viewpoint = viewpoint,
                .cut = true,
                .fold = {.amount = body.fold.flat ? 1.0f : 0.0f,
                         .zone_near_m = body.fold.depth_of(body.feet) - 8,
                         .zone_far_m = body.fold.depth_of(body.feet) + 8,
                         .run_near_m = body.fold.depth_of(body.feet) - 8,
                         .run_far_m = body.fold.depth_of(body.feet) + 8},
                .hero_feet = body.feet,
                .lantern = body.feet,
                .figures = figures,
                .lamps = rehearsal.cast().lamps()});
    return renderer.picture();
}

class StripCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.text("CREATURE", call_.creature, "The name of a file in the content's figures folder");
        options.text("ACTION", call_.action,
                     "A move, moves joined by +, or one of: " + listed(Rehearsal::gaits) +
                         "; for an animal: " + listed(Rehearsal::pastimes));
        options.text("-o,--output", output_, "The PNG file to write; without it, the feet are only measured");
        options.choice("--view", view_, {"side", "quarter", "front", "back", "flat"}, "By default, side");
        options.text("--on", call_.place, "One of the stage's places: floor (the default), stairs or slope");
        options.integer("--texels", texels_, 8, 120, "How tall its capsule is drawn; by default, 56");
        options.integer("--silhouette", silhouette_, 8, 120, "Draw only its outline, filled, at that scale");
        options.integer("--from", from_, 1, longest_ticks, "The first tick to show");
        options.integer("--to", to_, 1, longest_ticks, "The last tick to show; by default, the action's end");
        options.integer("--stride", stride_, 1, longest_ticks, "Show every Nth tick; by default, enough for 24 frames");
        options.integer("--columns", columns_, 1, 64, "Frames in each row; by default, 8");
        options.integer("--zoom", zoom_, 1, 16, "Pixels to a texel; by default, 2");
        options.require("CREATURE");
        options.require("ACTION");
        options.excludes("--texels", "--silhouette");
    }

    Result<> run(const Context& context, Report& report) override {
        call_.flat = view_ == "flat";
        if (silhouette_ > 0) texels_ = silhouette_;
        const auto rehearsal = Rehearsal::create(call_, context.content);
        if (!rehearsal) return fail(rehearsal.error());
        if (to_ == 0) to_ = std::min((*rehearsal)->usual_ticks(), longest_ticks);
        if (from_ > to_)
            return fail({}, 0, fmt::format("--from is past the last tick, {}; lower it or raise --to", to_));
        if (stride_ == 0) stride_ = (to_ - from_) / usual_cells + 1;

        // A first run finds how much room the action needs, in half heights of the stage's picture.
        std::vector<int> ticks;
        Bounds room;
        std::size_t triangles = 0;
        play(**rehearsal, [&](int tick, const Viewpoint& viewpoint) {
            ticks.push_back(tick);
            const Figure& figure = figure_in(**rehearsal);
            triangles = figure.mesh->indices.size() / 3;
            room.include(Vec3(0));
            for (const Vertex& vertex : figure.mesh->vertices) {
                room.include(Vec3(viewpoint.on_screen(figure.position + vertex.position), 0));
            }
        });
        report.set("ticks", ticks);
        report.set("foot_slide_cm", (*rehearsal)->slide().worst_m() * 100);
        report.set("footfalls", (*rehearsal)->slide().footfalls());
        report.set("triangles", triangles);
        if (output_.empty()) return {};
        return draw_sheet(room, static_cast<int>(ticks.size()), context).and_then([this](const Image& sheet) {
            return write_png(sheet, output_);
        });
    }

private:
    /// Calls `show` at each tick that is on the sheet.
    void play(Rehearsal& rehearsal, const std::function<void(int tick, const Viewpoint&)>& show) const {
        StripCamera camera(view_, rehearsal.creature().mover.capsule.height_m, texels_);
        for (int tick = 1; tick <= to_; ++tick) {
            rehearsal.advance();
            const Viewpoint& viewpoint = camera.follow(rehearsal);
            if (tick >= from_ && (tick - from_) % stride_ == 0) show(tick, viewpoint);
        }
    }

    [[nodiscard]] Result<Image> draw_sheet(const Bounds& room, int cells, const Context& context) const {
        // An even width, so that the picture's middle lies between texels.
        const Int2 needed = Int2(Vec2(room.size()) * (stage_rows / 4.0f)) * 2 + 2 * margin_texels + 2;
        const Int2 crop = glm::min(needed, Int2(widest_cell, stage_rows));
        const Int2 cell = (crop + Int2(1, bar_rows)) * zoom_;
        const Int2 grid(std::min(cells, columns_), (cells + columns_ - 1) / columns_);
        if (std::int64_t{grid.x} * grid.y * cell.x * cell.y > most_sheet_pixels) {
            return fail(output_, 0,
                        fmt::format("{} frames of {}x{} pass the limit of {} pixels; raise --stride or lower --zoom",
                                    cells, cell.x, cell.y, most_sheet_pixels));
        }
        const auto created = Rehearsal::create(call_, context.content);
        if (!created) return fail(created.error());
        Rehearsal& rehearsal = **created;
        Screen screen;
        std::optional<Stage> stage;
        if (silhouette_ == 0) {
            const auto looks = load_looks(context.content / "looks" / (rehearsal.level().deep_look + ".toml"),
                                          context.content / "looks" / (rehearsal.level().flat_look + ".toml"));
            if (!looks) return fail(looks.error());
            auto opened = Screen::open_hidden("low");
            if (!opened) return fail(opened.error());
            screen = std::move(*opened);
            stage.emplace(*screen.renderer, rehearsal.level().model, *looks);
        }

        Image sheet(grid * cell, {24, 24, 28, 255});
        int index = 0;
        play(rehearsal, [&](int, Viewpoint viewpoint) {
            viewpoint.focus = viewpoint.in_world(Vec2(room.centre()), 0);
            const Image picture = stage ? draw_on(*stage, *screen.renderer, rehearsal, viewpoint, crop.x)
                                        : draw_silhouette(figure_in(rehearsal), viewpoint, {crop.x, stage_rows});
            const Int2 corner = Int2(index % grid.x, index / grid.x) * cell;
            const Rgba bar = bar_colour(rehearsal);
            for (int y = 0; y < cell.y - zoom_; ++y) {
                for (int x = 0; x < crop.x * zoom_; ++x) {
                    sheet.at(corner.x + x, corner.y + y) =
                        y / zoom_ < crop.y ? picture.at(x / zoom_, (stage_rows - crop.y) / 2 + y / zoom_) : bar;
                }
            }
            ++index;
        });
        return sheet;
    }

    Rehearsal::Call call_;
    std::string output_;
    std::string view_ = "side";
    int texels_ = 56;
    int silhouette_ = 0;
    int from_ = 1;
    int to_ = 0;
    int stride_ = 0;
    int columns_ = 8;
    int zoom_ = 2;
};

}  // namespace

std::unique_ptr<Subcommand> make_strip_command() {
    return std::make_unique<StripCommand>();
}

}  // namespace tidefold
