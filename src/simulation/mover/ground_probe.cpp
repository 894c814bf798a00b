#include "tidefold/simulation/mover/ground_probe.hpp"

#include "tidefold/simulation/mover/vicinity.hpp"

namespace tidefold {
namespace {

std::optional<Hit> as_hit(const std::optional<Contact>& contact, const Frame& frame) {
    if (!contact) return {};
    return Hit{contact->share,
               frame.point_out(contact->point),
               frame.vector_out(contact->normal),
               frame.vector_out(contact->face_normal),
               contact->surface,
               contact->solid};
}

}  // namespace

std::optional<Hit> probe_ground_precisely(const Body& body, const Vec3& from, float reach_m,
                                          const Surroundings& surroundings, const MoverTuning& tuning) {
    constexpr float radius_m = 0.005f;
    Vicinity vicinity(body, surroundings, tuning);
    const Vec3 centre = vicinity.frame().point_in(from) + Vec3(0, radius_m, 0);
    return as_hit(vicinity.probe(centre, radius_m, {0, -reach_m, 0}), vicinity.frame());
}

std::optional<Hit> probe_ground_broadly(const Body& body, float reach_m, const Surroundings& surroundings,
                                        const MoverTuning& tuning) {
    Vicinity vicinity(body, surroundings, tuning);
    return as_hit(vicinity.sweep(Vec3(0), {0, -reach_m, 0}), vicinity.frame());
}

}  // namespace tidefold
