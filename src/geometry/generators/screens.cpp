// What the sun shines through. Lines cast no shadow, so every wire is a strip as well.
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

enum class Weave : std::uint8_t { chain_link, grating, bars, slats };

struct Screen {
    Vec3 size{4, 3, 0.1f};
    Weave weave = Weave::chain_link;
    float gap_m = 0.4f;
    float bay_m = 2.5f;
    float patched = 0.15f;
    float overgrowth = 0.3f;
    MaterialChoice material{"steel"};

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.05f, 40);
        fields.choice("style", weave, {"chain_link", "grating", "bars", "slats"}, "What fills its frame.");
        fields.number("gap", gap_m, {0.2f, 2}, "From one wire or bar to the next.");
        fields.number("bay", bay_m, {1, 10}, "From one post to the next.");
        fields.number("patched", patched, {0, 1}, "The share of it that sheets cover, which part the sun into beams.");
        fields.number("overgrowth", overgrowth, {0, 1}, "The share of its bays that ivy climbs.");
        material.describe(fields, materials, "material", "What it is made of.");
    }

    /// Seen from both sides, in the plane z = 0.
    static void add_strip(const MeshBuilder& mesh, Vec2 from, Vec2 to, float width_m, const Paint& paint) {
        const Vec3 start(from, 0);
        const Vec3 end(to, 0);
        const Vec3 side = normalize_or({from.y - to.y, to.x - from.x, 0}, world_up) * (width_m / 2);
        mesh.quad(start - side, end - side, end + side, start + side, paint);
        mesh.quad(start + side, end + side, end - side, start - side, paint);
    }

    void add_chain_link(const Site& site, Vec2 half) const {
        constexpr float wire_m = 0.035f;
        const Paint paint = material.paint.shaded(0.7f);
        const float span_m = 2 * (half.x + half.y);
        const int count = steps_in(span_m, gap_m);
        for (int index = 1; index < count; ++index) {
            // The wire x = y + offset, as far as it lies within the frame.
            const float offset = along_centred(span_m, index, count);
            const float low = glm::max(-half.y, -half.x - offset);
            const float high = glm::min(half.y, half.x - offset);
            for (const float side : both_sides) {
                const Vec2 from(side * (low + offset), low + half.y);
                const Vec2 to(side * (high + offset), high + half.y);
                add_strip(site.trim(), from, to, wire_m, paint);
            }
        }
    }

    void add_bars(const Site& site, Vec2 half) const {
        const float width_m = gap_m * (weave == Weave::grating ? 0.25f : (weave == Weave::bars ? 0.35f : 0.55f));
        const int across = weave == Weave::slats ? 0 : steps_in(2 * half.x, gap_m);
        const int up = weave == Weave::bars ? 0 : steps_in(size.y, gap_m);
        for (int index = 1; index < across; ++index) {
            const float x = along_centred(2 * half.x, index, across);
            const Paint paint = material.paint.shaded(site.random.between(0.7f, 1));
            add_strip(site.body(), {x, 0}, {x, size.y}, width_m, paint);
        }
        for (int index = 1; index < up; ++index) {
            const float y = size.y * share_of(index, up);
            const Paint paint = material.paint.shaded(site.random.between(0.7f, 1));
            add_strip(site.at({0, 0, 0.01f}).body(), {-half.x, y}, {half.x, y}, width_m, paint);
        }
    }

    void add_patches(const Site& site, float length_m) const {
        const int count = steps_in(length_m, 0.9f);
        for (int index = 0; index < count; ++index) {
            if (!site.random.chance(patched)) continue;
            const float width_m = length_m / static_cast<float>(count);
            const float height_m = size.y * site.random.between(0.55f, 0.95f);
            const Paint paint = site.palette.rust.shaded(site.random.between(0.7f, 1.2f));
            const Site sheet = site.askew({along_centred(length_m, index, count) + width_m / 2, 0, 0.04f}, 0.02f);
            add_strip(sheet.body(), {0, size.y - height_m}, {0, size.y}, width_m, paint);
        }
    }

    void build(Workshop& workshop) const {
        const Site whole = workshop.part(Role::solid);
        whole.collide(standing_box(size), Surface::metal);
        const Site site = whole.turned(size.z > size.x ? 1 : 0);
        const float length_m = glm::max(size.x, size.z);
        const Vec2 half(length_m / 2, size.y / 2);
        const int bays = steps_in(length_m, bay_m);
        for (int post = 0; post <= bays; ++post) {
            const float x = along_centred(length_m, post, bays);
            const Paint paint = material.paint.shaded(site.random.between(0.5f, 0.7f)).damped(0.8f, 1.5f);
            site.body().box(standing_box({0.13f, size.y, 0.13f}, {x, 0, 0}), paint, face::standing);
            if (post == bays || !site.random.chance(overgrowth)) continue;
            const float width_m = length_m / static_cast<float>(bays);
            grow_ivy(site, {x + width_m * 0.4f, 0}, {width_m * 0.7f, glm::min(size.y, 4.0f)});
        }
        for (const float y : {0.04f, size.y - 0.04f}) {
            site.body().beam({-half.x, y, 0}, {half.x, y, 0}, Vec2(0.08f), material.paint.shaded(0.6f), Ends::open);
        }
        if (weave == Weave::chain_link) {
            add_chain_link(site, half);
        } else {
            add_bars(site, half);
        }
        add_patches(site, length_m);
    }
};

}  // namespace

KindList screen_kinds() {
    return {kind_of<Screen>("mesh", "Chain link, a grating, bars or slats in a frame, for the sun to shine through.")};
}

}  // namespace tidefold
