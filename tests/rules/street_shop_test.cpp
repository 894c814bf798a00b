// The street's department store: its two puzzles, its shortcut, its secret and what must wait for later.
#include <map>
#include <ranges>

#include "rules/street_search.hpp"
#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/progress/saved_game.hpp"
#include "tidefold/simulation/camera/camera.hpp"

namespace tidefold {
namespace {

using enum RouteStep::Action;

constexpr float sales_m = 5.4f;
constexpr float furniture_m = 10.3f;
constexpr float roof_m = 15.2f;
const float west = radians(90);

RouteStep pause(int ticks) {
    return {.action = wait, .ticks = ticks};
}

bool is_in_the_store(const Vec3& feet) {
    return feet.x > 205 && feet.x < 241 && feet.z < -8.5f && feet.z > -31;
}

float lift_rise(const World& world) {
    const int lift = street().find_actor("goods_lift");
    return world.actors[lift].pose.position.y - street().actors[lift].home.y;
}

World with_the_stand_in_the_gap() {
    return after_steps(at_peace({220, furniture_m, -23.8f}, west),
                       {{.action = go, .to = {215.5f, furniture_m, -23.8f}, .within_m = 0.1f},
                        {go, {215.6f, furniture_m, -22.4f}},
                        {go, {212.6f, furniture_m, -21}}});
}

TEST(Shop, TheDoorBehindTheHoardingIsReachedWithTheFoldAndNotWithout) {
    expect_to_need_the_fold(at_peace({230, 0, -18}, west),
                            {.keeps_to = [](const Vec3& feet) { return feet.z < -13; },
                             .is_past = [](const Vec3& feet) { return feet.z < -26.4f || feet.y > 5; },
                             .yaw = radians(45)},
                            40'000);
}

TEST(Shop, WhoeverIsBehindTheHoardingCanFoldOutAgain) {
    const World out =
        after_steps(at_peace({221.8f, 1.2f, -24}), {{fold}, {go, {227.4f, 0, -24}}, {unfold}, {go, {227.4f, 0, -18}}});
    EXPECT_GT(out.hero.feet.z, -19);
}

TEST(Shop, TheShutterNeedsBothTheDynamoAndTheFold) {
    const World start = at_peace({236.9f, sales_m, -19.6f});
    EXPECT_FALSE(is_on(after_steps(start, {{fold}, pause(60)}), "shop_shutter"));
    EXPECT_FALSE(is_on(after_steps(start, {{use}, pause(60)}), "shop_shutter"));
    EXPECT_TRUE(is_on(after_steps(start, {{use}, {fold}, pause(60), {unfold}, pause(60)}), "shop_shutter"));
}

TEST(Shop, IsShutToTheAvenueWithTheFoldOrWithout) {
    const Quest way_in{.keeps_to = [](const Vec3& feet) { return feet.x > 201 && feet.x < 241 && feet.y > 5; },
                       .is_past = [](const Vec3& feet) { return feet.z < -9; },
                       .yaw = 0};
    const std::optional<Vec3> in = Search(at_peace({235, sales_m, -3}), way_in, true).run(40'000);
    EXPECT_FALSE(in) << "it stood at " << in->x << ", " << in->y << ", " << in->z;
}

TEST(Shop, TheShutterIsStillOpenInASavedGameAndLeadsToTheTerminus) {
    const World opened = after_steps(at_peace({236.9f, sales_m, -19.6f}), {{use},
                                                                           {fold},
                                                                           pause(30),
                                                                           {unfold},

                                                                           {go, {235, sales_m, -12}},
                                                                           {attack, {235, sales_m, -10.9f}},
                                                                           {go, {235, sales_m, -7}},
                                                                           {go, {238.4f, sales_m, -3.4f}},
                                                                           {rest}});
    const World resumed = resumed_world(street(), saved_from({}, street(), opened));
    ASSERT_GT(resumed.hero.feet.x, 238);
    const World inside =
        after_steps(resumed, {{go, {236, sales_m, -2}}, {go, {235, sales_m, -7}}, {go, {235, sales_m, -13}}});
    EXPECT_TRUE(is_in_the_store(inside.hero.feet));
}

TEST(Shop, TheLiftRisesOnlyFlatAndWithItsCableWhole) {
    const std::vector<RouteStep> board{{fold}, {go, {207, furniture_m, -21}}, pause(200)};
    EXPECT_EQ(lift_rise(after_steps(at_peace({212.6f, furniture_m, -21}), board)), 0);

    const World whole = with_the_stand_in_the_gap();
    EXPECT_EQ(lift_rise(after_steps(whole, {{go, {207, furniture_m, -24}}, pause(200)})), 0);
    const World risen = after_steps(whole, board);
    EXPECT_NEAR(risen.hero.feet.y, roof_m, 0.15f);

    const World sunk = after_steps(risen, {{unfold}, pause(200)});
    EXPECT_NEAR(sunk.hero.feet.y, furniture_m, 0.2f);
    EXPECT_EQ(sunk.deaths, 0);
}

TEST(Shop, TheRoofIsReachedWithTheFoldAndNotWithout) {
    expect_to_need_the_fold(
        with_the_stand_in_the_gap(),
        {.keeps_to = is_in_the_store, .is_past = [](const Vec3& feet) { return feet.y > roof_m - 0.5f; }, .yaw = west},
        60'000);
}

TEST(Shop, TheRoofIsNotReachedWhileTheStandIsOutOfLine) {
    // It keeps west of the stand, which can be pushed into line only from the east.
    const Quest west_wing{.keeps_to = [](const Vec3& feet) { return is_in_the_store(feet) && feet.x < 218.6f; },
                          .is_past = [](const Vec3& feet) { return feet.y > roof_m - 1; },
                          .yaw = west};
    const std::optional<Vec3> up = Search(at_peace({214, furniture_m, -18}), west_wing, true).run(60'000);
    EXPECT_FALSE(up) << "it stood at " << up->x << ", " << up->y << ", " << up->z;
}

TEST(Shop, TheStrongroomOpensFlatIsEnteredDeepAndShutsNoOneIn) {
    const World on_the_dais =
        after_steps(at_peace({233.8f, furniture_m, -21}), {{fold}, {jump, {236.4f, 10.9f, -24}}, pause(240)});
    EXPECT_FALSE(is_on(after_steps(on_the_dais, {{unfold}, pause(150)}), "strongroom_door"));

    // There is time to find one's bearings first.
    const World robbed = after_steps(on_the_dais, {{unfold},
                                                   pause(50),
                                                   {go, {236.4f, 10.9f, -28}},
                                                   {go, {233.4f, 10.9f, -28.4f}},
                                                   pause(300),
                                                   {go, {236.4f, 10.9f, -28}},
                                                   {go, {236.4f, 10.9f, -24.5f}},
                                                   {fold},
                                                   {go, {232, furniture_m, -24.5f}}});
    EXPECT_TRUE(is_on(robbed, "hoarded"));
    EXPECT_EQ(robbed.deaths, 0);
}

TEST(Shop, TheStrongroomIsReachedWithTheFoldAndNotWithout) {
    expect_to_need_the_fold(at_peace({232, furniture_m, -24}),
                            {.keeps_to = [](const Vec3& feet) { return feet.x > 228 && feet.y > furniture_m - 1; },
                             .is_past = [](const Vec3& feet) { return feet.z < -27; },
                             .yaw = radians(-45),
                             .switched = {"strongroom_door"},
                             .promise = [](const World& world) { return -world.hero.feet.z; }},
                            40'000);
}

TEST(Shop, TheBelfryIsOutOfReachAndTheRoofIsLeftOnlyByItsTerrace) {
    const auto is_astray = [](const Vec3& feet) { return !is_in_the_store(feet) || (feet.y > 19.5f && feet.z > -13); };
    const Quest climb{.keeps_to = [](const Vec3& feet) { return feet.x < 241 && feet.y > 14; }, .is_past = is_astray};
    const std::optional<Vec3> astray = Search(at_peace({220, roof_m, -23.6f}), climb, true).run(60'000);
    EXPECT_FALSE(astray) << "it stood at " << astray->x << ", " << astray->y << ", " << astray->z;
}

TEST(Shop, HasNoWayOutButItsDoorsAndNoPocketThatHoldsAnyone) {
    const auto is_indoors = [](const Vec3& feet) { return (feet.z < -13 || feet.y > 5) && feet.y < 14; };
    std::map<Cell, Vec3> trodden;
    const Quest wander{.keeps_to = is_indoors,
                       .is_past =
                           [&](const Vec3& feet) {
                               trodden.emplace(cell_of(feet, {4, 1, 4}), feet);
                               return !is_in_the_store(feet) || feet.y < -0.1f;
                           },
                       .yaw = radians(-45),
                       .promise = [](const World&) { return 0.0f; }};
    for (const Vec3& start : {Vec3(218, 0, -16), Vec3(209, sales_m, -12), Vec3(212, furniture_m, -14)}) {
        const std::optional<Vec3> out = Search(at_peace(start), wander, true).run(15'000);
        EXPECT_FALSE(out) << "it stood at " << out->x << ", " << out->y << ", " << out->z;
    }
    ASSERT_GT(trodden.size(), 80U);
    for (const Vec3& place : trodden | std::views::values) {
        // No pocket is as long as this. The search dashes mostly one way, so it is given each in turn.
        const auto leaves_by = [place](float yaw) {
            const Quest leave{.keeps_to = is_in_the_store,
                              .is_past = [place](const Vec3& feet) { return glm::distance(feet, place) > 13.5f; },
                              .yaw = yaw,
                              .promise = [place](const World& world) { return glm::distance(world.hero.feet, place); }};
            return Search(at_peace(place), leave, true).run(5000).has_value();
        };
        const float inwards = place.x > 223 ? west : -west;
        EXPECT_TRUE(std::ranges::any_of(std::array{inwards, -inwards, 0.0f, pi}, leaves_by))
            << "it is stuck at " << place.x << ", " << place.y << ", " << place.z;
    }
}

TEST(Shop, TheCameraNeverHasToHideTheFerrierAlongTheRoute) {
    const std::vector<RouteStep>& steps = street().routes[0].steps;
    const auto first = std::ranges::find_if(steps, [](const RouteStep& next) { return is_in_the_store(next.to); });
    ASSERT_NE(first, steps.end());
    // The camera starts behind the Ferrier, and not under the lintel that they came in by.
    World world = at_peace((first + 1)->to, 0);
    RouteBot bot(street(), street().routes[0], static_cast<std::size_t>(first + 1 - steps.begin()));
    Camera camera(world.hero, {}, surroundings_of(street(), world), {});
    GameEvents events;
    while (is_in_the_store(world.hero.feet)) {
        const Command command = bot.next(world).value();
        step(world, street(), command, events);
        events.deliver();
        camera.advance(world.hero, {angle_of(command.yaw), 0}, surroundings_of(street(), world), tick_s);
        const Vec3 feet = world.hero.feet;
        ASSERT_GT(camera.subject_visibility(), 0.9f) << "at " << feet.x << ", " << feet.y << ", " << feet.z;
    }
    EXPECT_GT(world.hero.feet.y, 14);
}

}  // namespace
}  // namespace tidefold
