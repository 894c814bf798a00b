#pragma once

#include <map>

#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {

/// Builds or imports each distinct model once, into one merged model whose shapes and colliders its copies share.
class ModelLibrary {
public:
    /// A model whose shapes, colliders and materials have moved into the merged one.
    struct Entry {
        std::vector<Part> parts;
        std::vector<Lamp> lamps;
        std::vector<Sunlight> suns;
        std::vector<Pool> pools;
        std::vector<Spout> spouts;
        Bounds bounds;
        std::size_t vertices = 0;  // these two count each part's
        std::size_t collider_triangles = 0;
    };

    static constexpr std::size_t most_vertices = 6'000'000;

    /// `merged` must already hold the materials that recipes were read with.
    explicit ModelLibrary(Model& merged) : merged_(merged) {}

    [[nodiscard]] Result<const Entry*> generated(const content::Generated& content, std::uint64_t seed,
                                                 const Error& place);
    [[nodiscard]] Result<const Entry*> imported(const content::Imported& content, const Error& place);

private:
    Result<Entry> absorb(Model model, const Error& place);

    Model& merged_;
    std::size_t vertices_ = 0;
    std::map<std::pair<std::uint64_t, std::uint64_t>, Entry> generated_;
    std::map<std::pair<std::filesystem::path, std::optional<Rooted>>, Entry> imported_;
};

}  // namespace tidefold
