#include "tidefold/view/decals/decals.hpp"

#include "tidefold/view/flat_layers.hpp"

namespace tidefold {
namespace {

constexpr float switching_s = 0.6f;
/// Of decals that are otherwise alike.
constexpr std::uint64_t most_variants = 61;

}  // namespace

Result<> Decals::place(std::span<const Placed<Decal>> decals) {
    for (const Placed<Decal>& placed : decals) {
        auto frames =
            sheet_.stamps_of(placed.what, placed.transform, static_cast<std::uint32_t>(placed.seed % most_variants));
        if (!frames) return fail(placed.place.file, placed.place.line, frames.error().message);
        fixed_.push_back({std::move(*frames), placed.what.frame_s, placed.showing});
    }
    return {};
}

void Decals::advance(std::span<const ActorState> actors, float elapsed_s) {
    for (Fixed& fixed : fixed_) {
        fixed.shown = move_towards(fixed.shown, fixed.showing.is_switched_on(actors) ? 1 : 0, elapsed_s / switching_s);
    }
    stains_.advance(elapsed_s);
}

const DecalFrame& Decals::frame(float time_s, float fold_amount) {
    frame_.stamps.clear();
    for (const auto& [frames, frame_s, showing, shown] : fixed_) {
        const float present = shown * presence_share(showing.presence, fold_amount);
        if (present == 0) continue;
        frame_.stamps.emplace_back(frames[static_cast<std::size_t>(time_s / frame_s) % frames.size()]).opacity *=
            present;
    }
    stains_.add_to(frame_.stamps);
    frame_.sheet = &sheet_.pictures().image();
    frame_.sheet_digest = sheet_.pictures().digest();
    return frame_;
}

}  // namespace tidefold
