#include "tidefold/view/wind/litter.hpp"

#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/rules/level.hpp"
#include "tidefold/view/flat_layers.hpp"
#include "tidefold/view/wind/paper_prints.hpp"

namespace tidefold {

Result<Paper> lay_paper(const Level& level) {
    Paper paper;
    for (const Placed<PaperDrift>& placed : level.dressing->all<PaperDrift>()) {
        const Vec3 downwind = level.dressing->wind.heading();
        if (paper.lay(placed.what, placed.transform, placed.seed, downwind, {.fixed = level.fixed}).scraps.empty()) {
            return fail(placed.place.file, placed.place.line,
                        "no sheet of this paper has room to lie; put it within a metre of a flat solid that stays "
                        "still, and turn paper for a wall to face away from it");
        }
    }
    return paper;
}

Litter::Litter(const Level& level, Paper paper, Renderer& renderer)
    : renderer_(renderer),
      model_(renderer.add_model(paper.drifts().empty() ? Model{} : paper_model())),
      paper_(std::move(paper)) {
    for (const Placed<PaperDrift>& placed : level.dressing->all<PaperDrift>()) showings_.push_back(placed.showing);
}

Litter::~Litter() {
    renderer_.remove_model(model_);
}

void Litter::update(const LitterMoment& moment, std::span<const ActorState> actors, bool cut) {
    if (cut) paper_.put_all_back();
    for (std::size_t drift = 0; drift < showings_.size(); ++drift) {
        paper_.set_present(drift, showings_[drift].is_switched_on(actors));
    }
    const WindFrame& wind = moment.wind;
    sight_ = {moment.viewpoint, moment.aspect};
    paper_.advance(
        {.wind = wind.wind,
         .shelter = [&wind](const Vec3& place, const Vec3& blown) { return wind.drawn_through(place, blown); },
         .surroundings = moment.surroundings,
         .sight = sight_,
         .wader = wind.wader,
         .time_s = moment.time_s,
         .elapsed_s = moment.elapsed_s});
    time_s_ = moment.time_s;
}

std::span<const Instance> Litter::instances(const FoldView& fold) {
    constexpr float fades_over_m = 3;
    instances_.clear();
    for (std::size_t index = 0; index < showings_.size(); ++index) {
        const Paper::Drift& drift = paper_.drifts()[index];
        if (!drift.awake) continue;
        const float present = presence_share(showings_[index].presence, fold.amount);
        for (const Paper::Scrap& scrap : drift.scraps) {
            const PaperSheet& sheet = scrap.sheet;
            const SheetPose& pose = sheet.pose();
            const float near = ramp(0, fades_over_m, Paper::shown_within_m - sight_.distance_m(pose.centre));
            const bool loose = sheet.is_loose();
            // A poster goes with its wall, which the side view cuts away or sees edge on unless it faces it.
            const bool faces_away = sheet.is_pasted() && !loose && glm::dot(pose.axes[2], fold.axis) > -0.5f;
            const float kept = faces_away ? ramp(0.45f, 0.05f, fold.amount) : 1;
            const float visibility = present * near * kept * scrap.left_at(time_s_);
            if (sheet.stage() == PaperSheet::Stage::gone || visibility == 0) continue;
            instances_.push_back({model_,
                                  paper_shape(sheet, scrap.print),
                                  make_transform(pose.centre, pose.axes),
                                  {.visibility = visibility,
                                   .snaps = loose,
                                   .moves = loose,
                                   .shadow = loose && visibility > 0.5f ? Shadow::moving : Shadow::none}});
        }
    }
    return instances_;
}

}  // namespace tidefold
