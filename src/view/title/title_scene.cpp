#include "tidefold/view/title/title_scene.hpp"

#include <algorithm>

#include "tidefold/core/files.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/text/world_text.hpp"

namespace tidefold {
namespace {

namespace fs = std::filesystem;

constexpr float lean_hz = 0.9f;
constexpr float pitch_share = 0.5f;
/// The eye goes round a point this far ahead, so that near things slide past far ones.
constexpr float pivot_m = 3;
constexpr float composed_aspect = 16.0f / 9;

constexpr float menu_fades_s = 0.5f;
constexpr float glide_s = 2.6f;
constexpr float veil_starts_s = 0.7f;

float tangent(float angle) {
    return sine(angle) / cosine(angle);
}

Vec3 eye_of(const Viewpoint& viewpoint) {
    return viewpoint.in_world(Vec2(0), -1 / viewpoint.convergence);
}

float field_of_view_of(const Viewpoint& viewpoint) {
    return 2 * arc_tangent(viewpoint.half_height_m * viewpoint.convergence, 1);
}

Result<fs::path> named_file(const fs::path& folder, std::string_view what, const std::string& name,
                            const Error& place) {
    const std::vector<std::string> known = toml_names_in(folder);
    if (std::ranges::binary_search(known, name)) return folder / (name + ".toml");
    return fail(place.file, place.line, unknown_name(what, name, known));
}

}  // namespace

bool is_title(const Level& level) {
    return !level.dressing->all<TitleMenu>().empty();
}

Result<TitleContent> load_title_content(const Level& level, const fs::path& content) {
    TitleContent title{level.dressing->all<TitleMenu>().at(0), {}, {}, {}};
    const TitleMenu& menu = title.menu.what;
    const Error& place = title.menu.place;

    const fs::path path = fs::path(place.file).parent_path() / menu.starts;
    const auto named = named_file(content / "levels", "level", menu.starts, place);
    if (std::error_code cause; !named && !fs::is_regular_file(path, cause)) {
        return fail(place.file, place.line, named.error().message + "; or give a path from this file's folder");
    }
    title.starts = named ? menu.starts : canonical_path(path).string();

    if (!menu.dust.empty()) {
        auto mote = named_file(content / "effects", "effect", menu.dust, place).and_then(load_particle_effect);
        if (!mote) return fail(mote.error());
        title.mote = std::move(*mote);
    }
    if (!menu.veil.empty()) {
        const auto veil = named_file(content / "looks", "look", menu.veil, place).and_then([&](const fs::path& file) {
            return load_looks(file, content / "looks" / (level.flat_look + ".toml"));
        });
        if (!veil && veil.error().file == place.file) return fail(veil.error());
        if (!veil) return fail(place.file, place.line, "the veil must be a deep look: " + veil.error().text());
        title.veil = *veil;
    }
    return title;
}

Result<Level> load_started_level(const TitleContent& title, const fs::path& content) {
    Result<Level> level = load_level(title.starts, content);
    if (!level || !is_title(*level)) return level;
    const Error& place = title.menu.place;
    return fail(place.file, place.line, "the level that it starts has a menu too; name one to play in");
}

void draw_veil(GameView& view, const Looks& veil, float closed) {
    // A small share of thick haze already hides the distance.
    view.overlay_looks(veil, closed * closed * closed);
}

TitleScene::TitleScene(TitleContent content, const NamedView& rest, GameView& view)
    : content_(std::move(content)),
      rest_(rest),
      view_(view),
      behind_ferrier_(view.viewpoint()),
      dust_(content_.mote ? content_.menu.what.motes : 0, camera(), content_.menu.seed) {
    view_.pin(camera());
}

Viewpoint TitleScene::camera() const {
    const Viewpoint rest = Viewpoint::looking_at(rest_.eye, rest_.target, rest_.field_of_view);
    const Vec2 turn = lean_.value * content_.menu.what.turn;
    const Vec3 ahead = -rotation(rest.yaw - turn.x, rest.pitch + turn.y * pitch_share)[2];
    const Vec3 eye = rest_.eye + (rest.axes()[2] - ahead) * pivot_m;
    // A narrow window shows more above and below, since less to the sides would cut the menu off.
    const float widening = std::max(composed_aspect / aspect_, 1.0f);
    const float field_of_view = 2 * arc_tangent(tangent(rest_.field_of_view / 2) * widening, 1);

    const float glided = ease_between(0, glide_s, leaving_s_);
    return Viewpoint::looking_at(glm::mix(eye, eye_of(behind_ferrier_), glided),
                                 glm::mix(eye + ahead / rest.convergence, behind_ferrier_.focus, glided),
                                 glm::mix(field_of_view, field_of_view_of(behind_ferrier_), glided));
}

void TitleScene::advance(Vec2 hand, float elapsed_s) {
    lean_.follow(hand, SpringStep(lean_hz, 1, elapsed_s));
    if (leaving_) leaving_s_ += elapsed_s;
    const Viewpoint now = camera();
    view_.pin(now);
    dust_.advance(now, hand - hand_.value_or(hand), elapsed_s);
    hand_ = hand;
    if (content_.veil) draw_veil(view_, *content_.veil, ramp(veil_starts_s, glide_s, leaving_s_));
}

bool TitleScene::has_left() const {
    return leaving_s_ >= glide_s;
}

TextLine TitleScene::line(std::string_view label, int row) const {
    const TitleMenu& menu = content_.menu.what;
    Inscription text;
    text.words = label;
    text.height_m = menu.height_m;
    text.colour = menu.colour;
    text.align = Inscription::Align::left;
    text.style = Inscription::Style::luminous;
    const Mat4 lowered = make_transform(Vec3(0, -menu.spacing_m * static_cast<float>(row), 0));
    return {text, content_.menu.transform * lowered, 1 - ramp(0, menu_fades_s, leaving_s_)};
}

void TitleScene::show(std::span<const std::string_view> labels, int chosen, Vec2 window_size) {
    aspect_ = window_size.x / window_size.y;
    view_.pin(camera());
    for (int row = 0; row < std::ssize(labels); ++row) {
        TextLine shown = line(labels[row], row);
        if (row == chosen) {
            shown.text.colour = content_.menu.what.chosen_colour;
            // So that the choice is not told by colour alone.
            TextLine pointer = shown;
            pointer.text.words = ">";
            pointer.transform *= make_transform(Vec3(-0.7f * shown.text.height_m, 0, 0));
            view_.text().add(std::move(pointer));
        }
        view_.text().add(std::move(shown));
    }

    if (content_.mote) view_.show_particles(dust_emissions(*content_.mote));
}

std::vector<Emission> TitleScene::dust_emissions(const ParticleEffect& effect) const {
    const std::span<const Dust::Mote> motes = dust_.motes();
    std::vector<Vec3> places(motes.size());
    std::ranges::transform(motes, places.begin(), &Dust::Mote::position);
    const std::vector<float> fog_per_m = view_.fog_densities(places);
    const float staying = 1 - ramp(veil_starts_s, glide_s, leaving_s_);

    std::vector<Emission> emissions;
    for (std::size_t index = 0; index < motes.size(); ++index) {
        const Dust::Mote& mote = motes[index];
        const float showing = mote.showing(fog_per_m[index]) * staying;
        if (showing == 0) continue;
        emissions.push_back({.effect = &effect,
                             .position = mote.position,
                             .scale = showing,
                             .age_s = effect.end_s(0) * mote.age_s / mote.life_s,
                             .stopped_s = 0,
                             .seed = static_cast<std::uint32_t>(mote.rank * 0x1p20f)});
    }
    return emissions;
}

std::optional<int> TitleScene::row_under(std::span<const std::string_view> labels, Vec2 on_screen) const {
    const TitleMenu& menu = content_.menu.what;
    const float margin_m = std::max(menu.spacing_m - menu.height_m, 0.0f) / 2;
    for (int row = 0; row < std::ssize(labels); ++row) {
        if (view_.text().is_under(line(labels[row], row), view_.viewpoint(), on_screen, margin_m)) return row;
    }
    return {};
}

}  // namespace tidefold
