// Each hole is joined to its outline by a slit, and ears are clipped off the result until what is left is convex.
#include "tidefold/geometry/cutting/capping.hpp"

#include <algorithm>
#include <numeric>

namespace tidefold {
namespace {

class Capper {
public:
    explicit Capper(std::span<const Vec2> points) : points_(points) {
        for (const Vec2& point : points) rounding_m_ = std::max(rounding_m_, 3e-7f * glm::length(point));
    }

    std::vector<PointLoop> cap(std::vector<PointLoop> loops) {
        const auto holes =
            std::ranges::stable_partition(loops, [this](const PointLoop& loop) { return area(loop) >= 0; });
        const std::span outlines(loops.begin(), holes.begin());
        // The smallest outline round a hole is its own. Rightmost first, so that no hole is walled in by the others.
        std::ranges::stable_sort(outlines, {}, [this](const PointLoop& loop) { return area(loop); });
        for (PointLoop& hole : holes) {
            std::ranges::rotate(hole,
                                std::ranges::max_element(hole, {}, [this](int point) { return points_[point].x; }));
        }
        std::ranges::stable_sort(holes, {}, [this](const PointLoop& hole) { return -points_[hole.front()].x; });
        for (const PointLoop& hole : holes) {
            const auto outline =
                std::ranges::find_if(outlines, [&](const PointLoop& loop) { return encloses(loop, hole.front()); });
            if (outline != outlines.end()) join(*outline, hole);
        }
        for (PointLoop& outline : outlines) clip_ears(outline);
        return std::move(polygons_);
    }

private:
    /// Twice the area of a triangle: positive if it turns left.
    [[nodiscard]] double turn(int from, int by, int to) const {
        const glm::dvec2 first = glm::dvec2(points_[by]) - glm::dvec2(points_[from]);
        const glm::dvec2 second = glm::dvec2(points_[to]) - glm::dvec2(points_[from]);
        return first.x * second.y - first.y * second.x;
    }

    /// 1 for a turn to the left, -1 for one to the right, and 0 for one that may be only the rounding of its points.
    [[nodiscard]] int bend(int from, int by, int to) const {
        const float slack =
            rounding_m_ * (glm::distance(points_[from], points_[by]) + glm::distance(points_[by], points_[to]));
        const double turned = turn(from, by, to);
        return turned > slack ? 1 : (turned < -slack ? -1 : 0);
    }

    static int before(const PointLoop& loop, std::size_t index) {
        return loop[(index + loop.size() - 1) % loop.size()];
    }
    static int after(const PointLoop& loop, std::size_t index) { return loop[(index + 1) % loop.size()]; }

    [[nodiscard]] double turn_at(const PointLoop& loop, std::size_t index) const {
        return turn(before(loop, index), loop[index], after(loop, index));
    }

    [[nodiscard]] double area(const PointLoop& loop) const {
        double sum = 0;
        for (std::size_t index = 1; index < loop.size(); ++index) sum += turn(loop[0], loop[index], after(loop, index));
        return sum;
    }

    [[nodiscard]] bool encloses(const PointLoop& loop, int point) const {
        bool inside = false;
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const bool from_above = points_[loop[index]].y > points_[point].y;
            const bool to_above = points_[after(loop, index)].y > points_[point].y;
            if (from_above != to_above && (turn(loop[index], after(loop, index), point) > 0) == to_above)
                inside = !inside;
        }
        return inside;
    }

    /// Whether a slit from a corner of the loop to a point leaves it on the inside, and crosses none of its edges.
    [[nodiscard]] bool sees(const PointLoop& loop, std::size_t corner, int point) const {
        const int from = loop[corner];
        const bool left_of_last = turn(before(loop, corner), from, point) > 0;
        const bool left_of_next = turn(from, after(loop, corner), point) > 0;
        if (turn_at(loop, corner) > 0 ? !(left_of_last && left_of_next) : !(left_of_last || left_of_next)) return false;
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const int start = loop[index];
            const int end = after(loop, index);
            if (start == from || end == from) continue;
            if (turn(from, point, start) * turn(from, point, end) <= 0 &&
                turn(start, end, from) * turn(start, end, point) < 0) {
                return false;
            }
        }
        return true;
    }

    /// The hole starts at its rightmost point, so a slit to the right crosses neither it nor a hole that is still to
    /// come.
    void join(PointLoop& outline, const PointLoop& hole) const {
        const Vec2 start = points_[hole.front()];
        std::vector<std::size_t> corners(outline.size());
        std::iota(corners.begin(), corners.end(), 0);
        std::ranges::stable_sort(corners, {}, [&](std::size_t corner) {
            const Vec2 point = points_[outline[corner]];
            return std::pair(point.x <= start.x, glm::distance(point, start));
        });
        const auto seen =
            std::ranges::find_if(corners, [&](std::size_t each) { return sees(outline, each, hole.front()); });
        const std::size_t corner = seen == corners.end() ? corners.front() : *seen;
        PointLoop detour{outline[corner]};
        detour.insert(detour.end(), hole.begin(), hole.end());
        detour.push_back(hole.front());
        outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(corner), detour.begin(), detour.end());
    }

    [[nodiscard]] bool is_ear(const PointLoop& loop, std::size_t index, const PointLoop& dents) const {
        const int from = before(loop, index);
        const int by = loop[index];
        const int to = after(loop, index);
        return bend(from, by, to) > 0 && std::ranges::none_of(dents, [&](int point) {
                   return point != from && point != by && point != to && bend(from, by, point) >= 0 &&
                          bend(by, to, point) >= 0 && bend(to, from, point) >= 0;
               });
    }

    void clip_ears(PointLoop& loop) {
        std::size_t ear = 0;
        while (loop.size() > 3) {
            // Only a corner that is not convex can be the first to reach into an ear.
            PointLoop dents;
            bool convex = true;
            std::size_t straightest = 0;
            for (std::size_t index = 0; index < loop.size(); ++index) {
                const int here = bend(before(loop, index), loop[index], after(loop, index));
                if (here <= 0) dents.push_back(loop[index]);
                if (std::abs(turn_at(loop, index)) < std::abs(turn_at(loop, straightest))) straightest = index;
                convex = convex && here >= 0;
            }
            if (convex) break;
            std::size_t tried = 0;
            while (tried < loop.size() && !is_ear(loop, (ear + tried) % loop.size(), dents)) ++tried;
            // A loop that crosses itself may have no ear. It still gets a cap, so that the cell stays closed.
            ear = tried < loop.size() ? (ear + tried) % loop.size() : straightest;
            polygons_.push_back({before(loop, ear), loop[ear], after(loop, ear)});
            loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(ear));
        }
        if (loop.size() >= 3) polygons_.push_back(std::move(loop));
    }

    std::span<const Vec2> points_;
    float rounding_m_ = 0;
    std::vector<PointLoop> polygons_;
};

}  // namespace

std::vector<PointLoop> cap_loops(std::span<const Vec2> points, std::vector<PointLoop> loops) {
    return Capper(points).cap(std::move(loops));
}

}  // namespace tidefold
