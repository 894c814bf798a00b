#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

// Alone among the kinds it needs no palette, so a level with one material of its own can be built from it.
Recipe read_block(Fields& fields, Materials materials) {
    Vec3 size{1};
    MaterialChoice material{"concrete"};
    bool drawn = true;
    describe_size(fields, size, 0.01f, 2000);
    material.describe(fields, materials, "material", "What it is made of.");
    fields.colour("colour", material.paint.colour, "Multiplies the material's colour.");
    fields.flag("drawn", drawn, "Off, it is an unseen bound that still collides.");
    return [=](std::uint64_t seed) {
        const Palette unused;
        Workshop workshop(seed, unused);
        const Bounds box = standing_box(size);
        // Snapping shifts a thing as a whole, which would slide a floor under whatever stands on it.
        const Site site = glm::max(size.x, size.z) > 8 ? workshop.fixed_part(Role::solid) : workshop.part(Role::solid);
        site.collide(box, material.surface);
        if (drawn) site.body().box(box, material.paint.damped(0.4f));
        if (drawn && size.y > 2 && glm::max(size.x, size.z) > 2) site.occlude(box);
        return workshop.finish();
    };
}

}  // namespace

KindList block_kinds() {
    return {{"block", "A plain box of one material.", read_block}};
}

}  // namespace tidefold
