#include "tidefold/render/thinning.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr float smallest_trim_texels = 1.6f;
constexpr float smallest_distant_texels = 1;
constexpr float distant_texels_per_m = 6;
constexpr float shortest_line_texels = 5;
constexpr float faintest_line_texels_per_m = 1.5f;
/// All are drawn while they are at least this long on the screen.
constexpr float full_leaf_texels = 6;
constexpr float full_blade_texels = 17;
constexpr float smallest_blade_texels = 1.8f;
constexpr float most_blade_growth = 3;
constexpr float least_leaf_share = 0.025f;

float share_kept(float size_texels, float full_texels) {
    const float ratio = std::min(size_texels / full_texels, 1.0f);
    return ratio * std::sqrt(ratio);
}

std::uint32_t share_of(std::uint32_t count, float share) {
    return static_cast<std::uint32_t>(std::ceil(static_cast<float>(count) * share));
}

Thinning larger_than(const Cluster& cluster, float smallest_m) {
    const auto& sizes_m = cluster.triangle_sizes_m;
    const auto too_small = std::ranges::partition_point(sizes_m, [=](float size_m) { return size_m >= smallest_m; });
    return {3 * static_cast<std::uint32_t>(too_small - sizes_m.begin())};
}

}  // namespace

bool too_faint(const PackedShape& shape, const Acuity& acuity) {
    const Vec3 size = shape.bounds.size();
    return acuity.texels(std::max({size.x, size.y, size.z})) < 1 + 6 * square(1 - acuity.clear);
}

bool stands_in(const PackedShape& shape, const Acuity& acuity) {
    return shape.has_distant && acuity.texels(1) < distant_texels_per_m;
}

Thinning thin(const Cluster& cluster, const Acuity& acuity, float facing) {
    const float size_texels = acuity.texels(cluster.piece_size_m);
    switch (cluster.kind) {
        case ClusterKind::trim:
            return larger_than(cluster, smallest_trim_texels / acuity.texels(std::sqrt(facing) * acuity.clear));
        case ClusterKind::distant:
            return larger_than(cluster, smallest_distant_texels / acuity.texels(std::sqrt(facing)));
        case ClusterKind::blades: {
            if (size_texels < smallest_blade_texels) return {};
            const float share = share_kept(size_texels, full_blade_texels);
            return {3 * share_of(cluster.count / 3, share), std::min(1 / std::sqrt(share), most_blade_growth)};
        }
        case ClusterKind::leaves: {
            const float share = std::max(share_kept(size_texels, full_leaf_texels), least_leaf_share);
            return {share_of(cluster.count, share), 1 / std::sqrt(share)};
        }
        case ClusterKind::lines:
            return {size_texels < shortest_line_texels || acuity.texels(1) < faintest_line_texels_per_m
                        ? 0
                        : cluster.count};
        case ClusterKind::body:
            break;
    }
    return {cluster.count};
}

}  // namespace tidefold
