#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "tidefold/core/random.hpp"
#include "tidefold/geometry/patterns.hpp"

namespace tidefold {

/// One octave of smooth noise: how many features fit across and up the tile, and how much it counts.
struct Octave {
    int across = 1;
    int up = 1;
    float strength = 1;
};

/// One channel of a pattern while it is painted. Coordinates wrap, so whatever is painted tiles.
class PatternLayer {
public:
    explicit PatternLayer(float fill = 0);
    /// A sum of octaves, each from 0 up to its strength.
    PatternLayer(Random& random, std::initializer_list<Octave> octaves);

    [[nodiscard]] float& at(int x, int y) { return values_[index_of(x, y)]; }
    [[nodiscard]] float at(int x, int y) const { return values_[index_of(x, y)]; }

    void add(const PatternLayer& other, float weight);
    void add_rectangle(Int2 corner, Int2 size, float amount);
    /// Adds `darker` to the lowest `share` of `shape`, and `lighter` to its highest.
    void add_patches(PatternLayer shape, float share, float darker, float lighter);
    /// Replaces each value by the share of the layer that is lower, from 0 up to 1.
    void rank();

private:
    static std::size_t index_of(int x, int y) {
        constexpr unsigned mask = pattern_size - 1;
        return (static_cast<unsigned>(y) & mask) * pattern_size + (static_cast<unsigned>(x) & mask);
    }
    void add_octave(const Octave& octave, Random& random);

    std::vector<float> values_;
};

}  // namespace tidefold
