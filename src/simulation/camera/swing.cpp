#include "tidefold/simulation/camera/swing.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr int spokes = 24;
constexpr float spoke_angle = 2 * pi / spokes;
constexpr int widest_spoke = 10;
/// This share of the boom is room enough. Under the distance, the subject fills the picture and starts to fade.
constexpr float ample_share = 0.8f;
constexpr float cramped_m = 2.2f;
/// A step back comes with no warning, so the room that it would leave always counts for something.
constexpr float dodge_m = 1.4f;
constexpr float dodge_chance = 0.5f;
/// Room that is had by craning up is worth this share of room on the level.
constexpr float craned_worth = 0.8f;
/// The widest angle between the two bodies that a usual lens holds.
constexpr float easy_span = radians(70);

// Each cost is in radians of swinging further out than is best.
constexpr float inward_cost = 2.2f;    // a radian
constexpr float turn_cost = 0.3f;      // a radian
constexpr float span_cost = 2;         // a radian
constexpr float short_cost = 2.5f;     // for the whole boom
constexpr float cramped_cost = 2;      // a metre
constexpr float passing_cost = 4;      // a metre, of being cramped on the way
constexpr float crossing_cost = 0.3f;  // of the subject passing in front of the quarry
constexpr float change_cost = 0.1f;

int spoke_below(float angle) {
    return static_cast<int>(std::floor(angle / spoke_angle));
}

/// The room along booms all round the subject. Each is found only when it is asked for, and in the open few are.
class Ring {
public:
    explicit Ring(const SwingScene& scene)
        : scene_(scene),
          soon_(moved(scene.motion)),
          dodged_(moved(direction_of(scene.bearing) * -dodge_m)),
          ample_m_(scene.length_m * ample_share) {}

    /// The least at any spoke from one to another, in either order.
    float least_m(int from, int to) {
        float room_m = ample_m_;
        for (int spoke = std::min(from, to); spoke <= std::max(from, to); ++spoke) {
            std::optional<float>& known_m = rooms_m_[(spoke + 2 * spokes) % spokes];
            if (!known_m) known_m = measured_m(scene_.bearing + static_cast<float>(spoke) * spoke_angle);
            room_m = std::min(room_m, *known_m);
        }
        return room_m;
    }

    [[nodiscard]] float ample_m() const { return ample_m_; }

private:
    [[nodiscard]] Vec3 moved(const Vec3& motion) const {
        return scene_.root + motion * scene_.space->free_share(scene_.root, motion);
    }

    [[nodiscard]] float measured_m(float yaw) const {
        const auto share_at = [&](float rise) {
            const Vec3 boom = direction_of(yaw, -rise) * -ample_m_;
            float share = scene_.space->open_share(scene_.root, boom);
            if (soon_ != scene_.root) share = std::min(share, scene_.space->open_share(soon_, boom));
            return glm::mix(share, std::min(share, scene_.space->open_share(dodged_, boom)), dodge_chance);
        };
        const float level = share_at(scene_.rise);
        return ample_m_ * (level == 1 ? 1 : std::max(level, share_at(scene_.most_rise) * craned_worth));
    }

    const SwingScene& scene_;
    Vec3 soon_;
    Vec3 dodged_;
    float ample_m_;
    std::array<std::optional<float>, spokes> rooms_m_;
};

}  // namespace

Swing choose_swing(const SwingScene& scene, float now, float last) {
    Ring ring(scene);
    const float least_m = std::min(cramped_m, ring.ample_m());
    Swing best;
    float best_cost = infinity;
    const auto weigh = [&](float angle) {
        const float turn = wrap_angle(angle - now);
        const float out = std::abs(angle) - scene.aside;
        float cost = std::max(out, -out * inward_cost) + std::abs(turn) * turn_cost;
        if (angle * now < 0) cost += crossing_cost * std::min(1.0f, std::abs(now) / spoke_angle);
        if (std::abs(angle - last) > spoke_angle / 2) cost += change_cost;
        if (cost >= best_cost) return;
        const float room_m = ring.least_m(spoke_below(angle), spoke_below(angle) + 1);
        const float span =
            arc_tangent(scene.distance_m * sine(std::abs(angle)), room_m + scene.distance_m * cosine(angle));
        cost += (1 - room_m / ring.ample_m()) * short_cost + std::max(0.0f, least_m - room_m) * cramped_cost +
                std::max(0.0f, span - easy_span) * span_cost;
        if (cost >= best_cost) return;
        // Only what is worse than where it stands counts, or it could never leave a wall.
        const int first = spoke_below(now);
        const int end = spoke_below(now + turn);
        const float here_m =
            std::min(least_m, std::max(ring.least_m(first, first), ring.least_m(first + 1, first + 1)));
        const float passed_m = first == end ? here_m : ring.least_m(std::min(first, end) + 1, std::max(first, end));
        cost += std::max(0.0f, here_m - passed_m) * passing_cost;
        if (cost >= best_cost) return;
        best = {angle, room_m < least_m * ample_share};
        best_cost = cost;
    };
    const float side = now < 0 ? -1 : 1;
    weigh(side * scene.aside);
    weigh(-side * scene.aside);
    for (int spoke = 0; spoke < widest_spoke; ++spoke) {
        // Midway between spokes, a swing rests on the fewest of them.
        const float angle = (static_cast<float>(spoke) + 0.5f) * spoke_angle;
        if (std::abs(angle - scene.aside) < spoke_angle / 2) continue;
        weigh(side * angle);
        weigh(-side * angle);
    }
    return best;
}

}  // namespace tidefold
