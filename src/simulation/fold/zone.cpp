#include "tidefold/simulation/fold/zone.hpp"

namespace tidefold {

bool FoldZone::contains(const Vec3& point) const {
    const Vec3 offset = point - centre;
    return std::abs(glm::dot(offset, lane_of(depth_axis))) <= half_size.x && std::abs(offset.y) <= half_size.y &&
           std::abs(glm::dot(offset, depth_axis)) <= half_size.z;
}

int zone_at(std::span<const FoldZone> zones, const Vec3& point) {
    int smallest = no_zone;
    float least_volume = infinity;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const FoldZone& zone = zones[index];
        if (!zone.contains(point)) continue;
        if (!zone.foldable) return no_zone;
        const float volume = zone.half_size.x * zone.half_size.y * zone.half_size.z;
        if (volume < least_volume) {
            least_volume = volume;
            smallest = static_cast<int>(index);
        }
    }
    return smallest;
}

}  // namespace tidefold
