// Each test plays a faulty mover: it makes up a tick, and expects the checker to name the fault.
#include <gmock/gmock.h>

#include "simulation/playground.hpp"

namespace tidefold::playground {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Checker : public ::testing::Test {
protected:
    Checker() { world.add_floor(); }

    static Body at(const Vec3& feet, bool flat = false) {
        return {.feet = feet + Vec3(0, standing_m, 0), .fold = {.flat = flat, .zone_depths = {-8, 8}}};
    }

    std::vector<Breach> judge(const Body& before, const Body& after, const Intent& intent = {},
                              const StepReport& report = {}) {
        std::vector<Breach> breaches;
        for (const Violation& found : checker.check(before, after, intent, report, world.surroundings(), world.tuning))
            breaches.push_back(found.breach);
        return breaches;
    }

    Playground world;
    RuleChecker checker;
};

TEST_F(Checker, CatchesAnyPartOfTheCapsuleSunkTwoCentimetres) {
    world.add_box({1, 0.9f, -1}, {2, 0.95f, 1});
    world.add_box({5, 1.78f, -1}, {7, 2, 1});
    const auto judge_standing = [&](const Vec3& feet) { return judge(at(feet), at(feet)); };
    EXPECT_THAT(judge_standing({0.665f, 0, 0}), IsEmpty());
    EXPECT_THAT(judge_standing({0.675f, 0, 0}), ElementsAre(Breach::penetration));
    EXPECT_THAT(judge_standing({6, 0, 0}), ElementsAre(Breach::penetration));
    EXPECT_THAT(judge_standing({-3, -0.035f, 0}), ElementsAre(Breach::penetration));
}

TEST_F(Checker, CatchesABodyInsideAClosedSolidButNotInsideARoom) {
    world.add_box({-3, -1, -3}, {3, 5, 3});
    Collider room = box({10, -1, -3}, {16, 5, 3});
    for (ColliderTriangle& face : room) std::swap(face.corners[0], face.corners[1]);
    world.add(room);
    EXPECT_THAT(judge(at({0, 0, 0}), at({0, 0, 0})), ElementsAre(Breach::inside_solid));
    EXPECT_THAT(judge(at({13, 0, 0}), at({13, 0, 0})), IsEmpty());
}

TEST_F(Checker, CatchesTunnellingAlongTheLaneAndInDepth) {
    world.add({{{Vec3(0, -9, -9), Vec3(0, 9, 0), Vec3(0, -9, 9)}}});
    world.add_box({4, 0, -2.02f}, {9, 5, -2});
    world.add_box({4, 0, -6}, {9, 1, -4});
    EXPECT_THAT(judge(at({-1, 0, 0}), at({1, 0, 0})), ElementsAre(Breach::tunnelled));
    EXPECT_THAT(judge(at({1, 0, 0}), at({-1, 0, 0})), ElementsAre(Breach::tunnelled));
    EXPECT_THAT(judge(at({6, 1, 0}, true), at({6, 1, -5}, true)), ElementsAre(Breach::tunnelled));
}

TEST_F(Checker, CatchesAChangeOfDepthThatNothingCalledFor) {
    world.add_box({4, 0, -6}, {9, 1, -4});
    world.add_box({14, 0, -6}, {19, 0.2f, -4});
    const StepReport excuse{.depth_change = DepthChange::floor};
    const auto judge_move = [&](const Vec3& from, const Vec3& to) {
        return judge(at(from, true), at(to, true), {}, excuse);
    };
    EXPECT_THAT(judge_move({6, 1, 0}, {6, 1, -5}), IsEmpty());
    EXPECT_THAT(judge_move({0, 0, 0}, {0, 0, 0.01f}), ElementsAre(Breach::unexplained_depth));
    EXPECT_THAT(judge_move({6, 1, 0}, {6, 1, 5}), ElementsAre(Breach::unexplained_depth));
    EXPECT_THAT(judge_move({16, 0.2f, 0}, {16, 0.2f, -5}), ElementsAre(Breach::unexplained_depth));
}

TEST_F(Checker, CatchesFoldsRefusedInAZoneAndFoldsOutsideOne) {
    world.zones = {{.half_size = {5, 5, 5}}};
    const Intent press{.fold_pressed = true};
    const Vec3 outside(9, 0, 0);
    EXPECT_THAT(judge(at({}), at({}), press), ElementsAre(Breach::refused_fold));
    EXPECT_THAT(judge(at({}, true), at({}, true), press), ElementsAre(Breach::refused_fold));
    EXPECT_THAT(judge(at(outside), at(outside), press), IsEmpty());
    EXPECT_THAT(judge(at(outside), at(outside, true), press), ElementsAre(Breach::wrong_state));
    EXPECT_THAT(judge(at({}, true), at({})), ElementsAre(Breach::wrong_state));
    EXPECT_THAT(judge(at({}), at({}, true)), ElementsAre(Breach::wrong_state));
}

TEST_F(Checker, ExcusesASolidThatAppearedRoundTheBodyOnlyUntilItIsLeft) {
    world.add_box({-0.5f, 0, -1}, {0.5f, 3, 1}, {.presence = Presence::flat_only});
    EXPECT_THAT(judge(at({0.3f, 0, 0}), at({0.3f, 0, 0}, true), {.fold_pressed = true}), IsEmpty());
    EXPECT_THAT(judge(at({0.3f, 0, 0}, true), at({1, 0, 0}, true)), IsEmpty());
    EXPECT_THAT(judge(at({1, 0, 0}, true), at({0.7f, 0, 0}, true)), ElementsAre(Breach::penetration));
}

TEST_F(Checker, CatchesNumbersThatAreNotAndCrushesWithNoCrusher) {
    EXPECT_THAT(judge(at({}), at(Vec3(infinity))), ElementsAre(Breach::not_finite));
    EXPECT_THAT(judge(at({}), at({}), {}, {.crushed = true}), Contains(Breach::penetration));
}

}  // namespace
}  // namespace tidefold::playground
