// Decks to stand on. Only the deck is solid: whatever holds it up is backdrop or scenery, so it is pale when flat.
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// Boards on a steel frame, filling `box`.
void build_deck(const Site& site, const Bounds& box, const Paint& frame, bool marked) {
    const float boards_m = glm::min(0.08f, box.size().y / 2);
    site.body().box({box.min, box.max - Vec3(0, boards_m, 0)}, frame);
    add_boards(site, {{box.min.x, box.max.y - boards_m, box.min.z}, box.max}, 0.5f, site.palette.wood.damped(0.3f));
    site.collide(box, Surface::wood);
    if (marked) mark_edges(site, box);
}

/// The corners of a box's top, moved in a little and taken in order round it.
std::array<Vec3, 4> posts_of(const Bounds& box) {
    const Vec3 inset = glm::min(Vec3(0.08f, 0, 0.08f), box.size() * 0.25f);
    const Corners corners = corners_of({box.min + inset, box.max - inset});
    return {corners[2], corners[6], corners[7], corners[3]};
}

struct Scaffold {
    Vec3 size{2.6f, 3, 2};
    bool marked = false;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.3f);
        describe_marked(fields, marked);
    }

    void build(Workshop& workshop) const {
        const Bounds deck = standing_box({size.x, 0.3f, size.z}, {0, size.y - 0.3f, 0});
        const Site top = workshop.part(Role::solid);
        build_deck(top, deck, top.palette.rust, marked);

        const Site site = workshop.part(Role::backdrop);
        const Paint tube = site.palette.paint.tinted(hex_colour(0x5f8089));
        const auto posts = posts_of(deck);
        const int lifts = steps_in(size.y, 1.9f);
        for (std::size_t index = 0; index < posts.size(); ++index) {
            const Bounds leg = standing_box({0.12f, size.y - 0.1f, 0.12f}, horizontal(posts[index]) - Vec3(0, 0.1f, 0));
            site.body().box(leg, tube, face::sides);
            site.collide(leg, Surface::metal);
            for (int lift = 0; lift < lifts; ++lift) {
                const Vec3 low{0, deck.min.y * share_of(lift, lifts), 0};
                const Vec3 high{0, deck.min.y * share_of(lift + 1, lifts), 0};
                const Vec3 here = horizontal(posts[index]);
                const Vec3 next = horizontal(posts[(index + 1) % posts.size()]);
                if (lift > 0) site.trim().beam(here + low, next + low, {0.08f, 0.08f}, tube, Ends::open);
                site.line(here + (lift % 2 == 0 ? low : high), next + (lift % 2 == 0 ? high : low), site.palette.iron);
            }
        }
        hang_vines(site, posts[0] - Vec3(0.15f, 0.25f, 0), glm::mix(posts[0], posts[1], 0.5f) - Vec3(0.15f, 0.25f, 0),
                   glm::min(size.y, 3.0f));
    }
};

struct Balcony {
    Vec3 size{2.4f, 0.35f, 1.4f};
    MaterialChoice material{"trim"};
    bool marked = false;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size);
        material.describe(fields, materials, "material", "What its deck is made of.");
        describe_marked(fields, marked);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        const Paint paint = material.paint.damped(0.45f);
        site.body().box(standing_box(size * Vec3(1, 0.5f, 1), {0, size.y / 2, 0}), paint);
        site.body().box(standing_box(size * Vec3(0.94f, 0.5f, 0.94f)), paint.shaded(0.85f));
        site.collide(box, material.surface);
        if (marked) mark_edges(site, box);

        const Site under = workshop.part(Role::scenery);
        const float reach_m = size.z * 0.8f;
        for (const float side : both_sides) {
            under.at({side * size.x * 0.34f, 0, -size.z / 2})
                .turned(3)
                .trim()
                .prism(std::to_array<Vec2>({{0, 0},
                                            {0, -glm::min(reach_m, 1.2f)},
                                            {reach_m * 0.35f, -0.3f},
                                            {reach_m, -0.1f},
                                            {reach_m, 0}}),
                       -0.11f, 0.11f, paint);
        }
        overgrow_top(under, box, 0.4f);
    }
};

struct Lift {
    Vec3 size{2.6f, 0.35f, 2};
    float hang_m = 12;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size);
        fields.number("hang", hang_m, {0, 100}, "How far its cable rises above it.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        build_deck(site, box, site.palette.hazard, true);
        if (hang_m == 0) return;
        const Site tackle = workshop.part(Role::scenery);
        const Vec3 hook{0, size.y + glm::min(3.1f, hang_m), 0};
        for (const Vec3& corner : posts_of(box)) tackle.line(corner, hook, site.palette.iron);
        tackle.trim().box(standing_box({0.36f, 0.5f, 0.22f}, hook), site.palette.hazard);
        for (const float side : both_sides) {
            tackle.line(hook + Vec3(side * 0.1f, 0, 0), {side * 0.1f, size.y + hang_m, 0}, site.palette.iron);
        }
    }
};

struct Bridge {
    Vec3 size{8, 0.25f, 1.6f};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size); }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        const Paint& yellow = site.palette.guide;
        add_boards(site, box, 0.7f, yellow);
        site.collide(box, Surface::wood);
        const int spans = steps_in(size.x, 4);
        for (int post = 0; post <= spans; ++post) {
            const Vec3 head{along_centred(size.x - 0.1f, post, spans), size.y + 1.05f, -size.z / 2};
            site.body().box(standing_box({0.11f, size.y + 1.6f, 0.11f}, {head.x, -0.45f, head.z}), yellow);
            for (int link = 0; link < 6 && post < spans; ++link) {
                const auto rope = [&](int index) {
                    const float along = share_of(index, 6);
                    return head +
                           Vec3(along * (size.x - 0.1f) / static_cast<float>(spans), -1.6f * along * (1 - along), 0);
                };
                const auto weight = [&head](const Vec3& point) { return stiff_weight(head.y - point.y); };
                site.swaying(weight, [&] { site.line(rope(link), rope(link + 1), yellow); });
            }
        }
    }
};

}  // namespace

KindList platform_kinds() {
    return {kind_of<Scaffold>("scaffold", "A deck 0.3 m thick at the top of `size`, on legs that collide as backdrop."),
            kind_of<Balcony>("balcony", "A ledge on brackets, for a wall on its -Z side."),
            kind_of<Lift>("lift", "A builder's deck that hangs from a cable."),
            kind_of<Bridge>("bridge", "A footbridge of guide yellow.")};
}

}  // namespace tidefold
