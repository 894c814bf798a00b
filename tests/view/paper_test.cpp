#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "rules/playground.hpp"
#include "support/yard.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/view/wind/litter.hpp"

namespace tidefold {
namespace {

using Stage = PaperSheet::Stage;
using testing::AllOf;
using testing::HasSubstr;

constexpr Vec3 downwind{1, 0, 0};
/// Face up, with its top edge downwind.
SheetPose on_the_ground() {
    return {{0, 0.04f, 0}, Mat3(0, 0, 1, 1, 0, 0, 0, 1, 0)};
}

std::array<Vec3, 4> corners_of_sheet(const SheetPose& pose) {
    const Vec2 half = SheetPose::half_size;
    return {pose.at({-half, 0}), pose.at({half.x, -half.y, 0}), pose.at({half, 0}), pose.at({-half.x, half.y, 0})};
}

float angle_between(const Vec3& one, const Vec3& other) {
    return arc_tangent(glm::length(glm::cross(one, other)), glm::dot(one, other));
}

/// A sheet that has just torn free, far from any solid.
PaperSheet airborne(std::uint64_t seed) {
    PaperSheet sheet(on_the_ground(), false, seed);
    sheet.tear(downwind);
    while (sheet.stage() == Stage::peeling) sheet.step({.elapsed_s = tick_s}, {});
    return sheet;
}

/// No edge or diagonal crosses a face, and its middle has come through none since it was at `was`.
bool is_outside_every_solid(const SheetPose& pose, const SheetPose& was, const Surroundings& surroundings) {
    const std::array corners = corners_of_sheet(pose);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (cast_ray(surroundings, pose.centre, corners[corner] - pose.centre) ||
            cast_ray(surroundings, corners[corner], corners[(corner + 1) % 4] - corners[corner])) {
            return false;
        }
    }
    const Vec3 middle{0, 0, SheetPose::curl_height_m / 2};
    return !cast_ray(surroundings, was.at(middle), pose.at(middle) - was.at(middle));
}

/// Runs a scene on, and keeps what became of the sheets that were torn free.
struct PaperWatch {
    Paper paper;
    PaperScene scene;
    std::map<const PaperSheet*, SheetPose> taken;  // each as it was last seen
    float first_torn_s = infinity;
    float last_seen_s = 0;
    int trespasses = 0;

    void through_gust(int number, float frame_s = tick_s) {
        taken.clear();
        first_torn_s = infinity;
        const float arrives_s = scene.wind.gust_arrival_s(number, scene.sight.viewpoint.focus);
        scene.elapsed_s = frame_s;
        for (scene.time_s = arrives_s - 2.5f; scene.time_s < arrives_s + 4.5f; scene.time_s += frame_s) {
            paper.advance(scene);
            for (const Paper::Drift& drift : paper.drifts()) {
                for (const Paper::Scrap& scrap : drift.scraps) {
                    if (scrap.sheet.is_loose()) note(scrap.sheet);
                }
            }
        }
    }

    void note(const PaperSheet& sheet) {
        SheetPose& was = taken.try_emplace(&sheet, sheet.home()).first->second;
        trespasses += is_outside_every_solid(sheet.pose(), was, scene.surroundings) ? 0 : 1;
        was = sheet.pose();
        first_torn_s = std::min(first_torn_s, scene.time_s);
        const Viewpoint& view = scene.sight.viewpoint;
        for (const Vec3& corner : corners_of_sheet(sheet.pose())) {
            const Vec2 seen = glm::abs(view.on_screen(corner));
            const bool ahead = glm::dot(corner - view.focus, scene.sight.axes[2]) > view.near_m;
            if (ahead && seen.x < scene.sight.aspect && seen.y < 1) last_seen_s = scene.time_s;
        }
    }
};

TEST(PaperSheets, CornersBounceAsAGustNears) {
    const Yard yard;
    Paper paper;
    const PaperSheet& sheet =
        paper.lay({.size = {0, 0}, .count = 1}, Mat4(1), 1, downwind, yard.surroundings()).scraps.at(0).sheet;
    PaperScene scene{.wind = {.towards = {1, 0}, .gusts = {.every_s = 30}},
                     .surroundings = yard.surroundings(),
                     .sight = {Viewpoint::looking_at({-6, 3, 0}, Vec3(0), 1)},
                     .elapsed_s = tick_s};
    const float arrives_s = scene.wind.gust_arrival_s(0, Vec3(0));
    const auto curls_from = [&](float from_s) {
        std::vector<float> curls;
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            scene.time_s = from_s + static_cast<float>(tick) * tick_s;
            paper.advance(scene);
            curls.push_back(sheet.curl(0));
        }
        return curls;
    };
    const auto calm = std::ranges::minmax(curls_from(arrives_s - 5));
    const std::vector<float> warned = curls_from(arrives_s - 1);
    EXPECT_EQ(sheet.stage(), Stage::lying);
    EXPECT_GT(std::ranges::max(warned) - std::ranges::min(warned), 2 * (calm.max - calm.min));
    // A corner that only followed the air would turn twice a second.
    int turns = 0;
    for (std::size_t tick = 2; tick < warned.size(); ++tick) {
        turns += (warned[tick] - warned[tick - 1]) * (warned[tick - 1] - warned[tick - 2]) < 0 ? 1 : 0;
    }
    EXPECT_GE(turns, 4);
}

TEST(PaperSheets, PivotOnTheirDownwindEdgeAsFarAs34DegreesAndTearFree) {
    const Yard yard;
    for (const Vec3& blown : {downwind, -downwind, Vec3(0, 0, 1)}) {
        PaperSheet sheet(on_the_ground(), false, 1);
        const std::array home = corners_of_sheet(sheet.pose());
        sheet.tear(blown);
        while (sheet.stage() == Stage::peeling) {
            sheet.step({.air = blown * 8.0f, .elapsed_s = tick_s}, yard.surroundings());
            const std::array now = corners_of_sheet(sheet.pose());
            for (std::size_t corner = 0; corner < home.size(); ++corner) {
                if (glm::dot(home[corner], blown) > 0) {
                    EXPECT_THAT(now[corner], IsNear(home[corner], 1e-4f));
                } else {
                    EXPECT_GT(now[corner].y, home[corner].y);
                }
            }
        }
        EXPECT_EQ(sheet.stage(), Stage::flying);
        EXPECT_NEAR(angle_between(sheet.pose().axes[2], world_up), radians(34), radians(0.01f));
    }
}

TEST(PaperSheets, TakeUpTheWindsSpeedExponentially) {
    // The same sheet in still air only rocks, so the difference is the chase.
    PaperSheet blown = airborne(1);
    PaperSheet still = airborne(1);
    std::vector<float> lacking;
    for (int step = 0; step < 8; ++step) {
        const float before_m = blown.pose().centre.x - still.pose().centre.x;
        blown.step({.air = downwind * 8.0f, .elapsed_s = 0.2f}, {});
        still.step({.elapsed_s = 0.2f}, {});
        lacking.push_back(8 - (blown.pose().centre.x - still.pose().centre.x - before_m) / 0.2f);
    }
    for (std::size_t step = 1; step < lacking.size(); ++step) {
        EXPECT_NEAR(lacking[step] / lacking[step - 1], exponential(-0.2f / 0.3f), 0.005f);
    }
    EXPECT_LT(lacking.back(), 0.1f);
}

TEST(PaperSheets, Rock30CentimetresEachWayEvery2Point1SecondsAndBankIntoEachSwing) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        PaperSheet sheet = airborne(seed);
        const Vec3 start = sheet.pose().centre;
        std::vector<SheetPose> path;
        for (int step = 0; step < 2 * 84; ++step) {
            sheet.step({.elapsed_s = 2.1f / 84}, {});
            path.push_back(sheet.pose());
        }
        const Vec3 swing = glm::normalize(path[20].centre - start);
        for (std::size_t step = 0; step < path.size(); ++step) {
            const float swung = sine(2 * pi * static_cast<float>(step + 1) / 84);
            EXPECT_THAT(path[step].centre, IsNear(start + swing * (0.3f * swung), 1e-3f));
        }
        // At each end, its face tips back towards the middle.
        EXPECT_LT(glm::dot(path[20].axes[2], swing), -0.1f);
        EXPECT_GT(glm::dot(path[62].axes[2], swing), 0.1f);
    }
}

TEST(PaperSheets, PostersSlipAlongTheirWallUntilClearOfIt) {
    Yard yard;
    yard.box({{-4, 0, -1}, {4, 9, 0}});
    // The wind blows into the wall, or away from it.
    for (const float outward : {-5.0f, 5.0f}) {
        PaperSheet sheet({{0, 2, 0.04f}}, true, 1);
        sheet.tear(downwind);
        for (int tick = 0; tick < 200 && sheet.stage() != Stage::flying; ++tick) {
            sheet.step({.air = {5, 1, outward}, .elapsed_s = tick_s}, yard.surroundings());
            for (const Vec3& corner : corners_of_sheet(sheet.pose())) {
                EXPECT_THAT(corner.z, AllOf(testing::Gt(0), testing::Lt(0.5f)));
            }
        }
        ASSERT_EQ(sheet.stage(), Stage::flying);
        EXPECT_NEAR(sheet.pose().centre.x, 4.1f, 0.1f);
        for (int tick = 0; tick < 60; ++tick)
            sheet.step({.air = {5, 1, outward}, .elapsed_s = tick_s}, yard.surroundings());
        EXPECT_GT(sheet.pose().centre.z / outward, 0.4f);
    }
}

TEST(PaperGusts, Take15To17SheetsOutOfViewWithin2Point4Seconds) {
    const Yard yard;
    Random random(1);
    std::set<std::size_t> counts;
    for (int gust = 0; gust < 16; ++gust) {
        SCOPED_TRACE(gust);
        const Vec3 eye = rotation(random.spread(pi)) * Vec3(0, 3.5f, 9);
        const Viewpoint side{.focus = {0, 3, 0}, .half_height_m = 6, .convergence = 0, .near_m = -20};
        PaperWatch watch{
            .scene = {.surroundings = yard.surroundings(),
                      .sight = {gust % 4 == 0 ? side : Viewpoint::looking_at(eye, world_up, radians(56))}}};
        watch.paper.lay({.size = {7, 7}, .count = 40}, Mat4(1), gust, watch.scene.wind.heading(), yard.surroundings());
        watch.through_gust(gust, gust % 2 == 0 ? tick_s : 1.0f / 144);
        counts.insert(watch.taken.size());
        EXPECT_LE(watch.last_seen_s - watch.first_torn_s, 2.4f);
    }
    EXPECT_THAT(counts, testing::ElementsAre(15, 16, 17));
}

TEST(PaperGusts, LeaveWhatIsShelteredAndBringPaperBackOnlyOutOfSight) {
    const Yard yard;
    PaperWatch watch{.scene = {.shelter = [](const Vec3&, const Vec3& blown) { return blown * 0.3f; },
                               .surroundings = yard.surroundings(),
                               .sight = {Viewpoint::looking_at({-9, 3, 0}, Vec3(0), 1)}}};
    const auto& scraps = watch.paper.lay({.count = 9}, Mat4(1), 1, downwind, yard.surroundings()).scraps;
    const auto lying = [&scraps] {
        return std::ranges::count(scraps, Stage::lying, [](const auto& scrap) { return scrap.sheet.stage(); });
    };
    watch.through_gust(0);
    EXPECT_EQ(lying(), 9);
    watch.scene.shelter = {};
    watch.through_gust(1);
    EXPECT_EQ(lying(), 0);
    watch.scene.sight = {Viewpoint::looking_at({-9, 3, 0}, {-18, 0, 0}, 1)};
    watch.paper.advance(watch.scene);
    EXPECT_EQ(lying(), 9);
}

TEST(PaperGusts, NeverTakeASheetIntoAWall) {
    std::size_t flights = 0;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Yard yard;
        yard.box({{-6, 0, -5}, {6, 5, -4}});
        for (int box = 0; box < 24; ++box) {
            const Vec3 centre = random.in_box({9, 3, 9}) + world_up * 3.0f;
            Vec3 size = random.in_box(Vec3(2)) + 2.1f;
            size[box % 3] = 0.05f;
            yard.box(centred_box(centre, size));
        }
        const Vec3 heading = rotation(random.spread(pi)) * downwind;
        PaperWatch watch{.scene = {.wind = {.towards = {heading.x, heading.z}, .strength = random.between(1, 4)},
                                   .surroundings = yard.surroundings(),
                                   .sight = {Viewpoint::looking_at({0, 5, 14}, Vec3(0), 1)}}};
        watch.paper.lay({PaperDrift::On::wall, {8, 2}, 6}, make_transform({0, 2, -4}), seed, heading,
                        yard.surroundings());
        watch.paper.lay({.size = {8, 6}, .count = 10}, Mat4(1), seed, heading, yard.surroundings());
        watch.through_gust(0);
        flights += watch.taken.size();
        EXPECT_EQ(watch.trespasses, 0);
    }
    EXPECT_GT(flights, 200U);
}

TEST(PaperOnTheStreet, NeverEntersAWallAndIsNeverPastedNearAPoster) {
    const Level street = loaded(load_level("street", game_content()));
    PaperWatch watch{lay_paper(street).value(),
                     {.wind = street.dressing->wind, .surroundings = {.fixed = street.fixed}}};
    std::size_t most_taken = 0;
    int gust = 0;
    for (const Paper::Drift& drift : watch.paper.drifts()) {
        const Vec3 middle = drift.bounds.centre();
        SCOPED_TRACE(middle.x);
        watch.scene.sight = {Viewpoint::looking_at(middle + Vec3(-10, 3.5f, 0), middle + world_up, radians(56))};
        watch.paper.put_all_back();
        watch.through_gust(gust += 100);
        most_taken = std::max(most_taken, watch.taken.size());
        EXPECT_EQ(watch.trespasses, 0);
        if (!drift.scraps[0].sheet.is_pasted()) continue;
        for (const EnemyPost& post : street.enemies) {
            if (street.creatures[post.creature].name != "poster") continue;
            EXPECT_GT(glm::distance(street.actors[post.actor].home, middle), Paper::shown_within_m);
        }
    }
    EXPECT_THAT(most_taken, testing::AnyOf(15, 16, 17));
}

TEST(PaperInALevel, SaysWhenItHasNothingToLieOn) {
    const Level level = loaded(level_from(on_a_floor(R"({ kind = "paper", on = "wall", at = [0, 3, 0] },)")));
    EXPECT_THAT(lay_paper(level).error().text(), AllOf(HasSubstr("level.toml:3"), HasSubstr("no sheet")));
}

}  // namespace
}  // namespace tidefold
