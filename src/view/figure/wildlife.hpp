#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "tidefold/render/frame.hpp"
#include "tidefold/view/figure/audience.hpp"
#include "tidefold/view/figure/grazer.hpp"
#include "tidefold/view/snapshot.hpp"

namespace tidefold {

/// A level's animals. One that is out of the picture waits as it was, and costs nothing.
class Wildlife {
public:
    /// Reads the figure of each kind that the level places.
    [[nodiscard]] static Result<Wildlife> create(const Level& level, const std::filesystem::path& content);

    /// Puts every animal back as it began.
    void restart();
    void advance(const World& world, const Snapshot& now, const Surroundings& surroundings, const Audience& audience,
                 float elapsed_s);
    /// Adds a figure for each one in view. Their meshes last until the next call.
    void build(std::vector<Figure>& figures);

    /// In the order of the files. Null for one that has not yet been in view.
    [[nodiscard]] const Grazer* find(std::size_t index) const { return members_[index].grazer.get(); }

private:
    struct Species {
        Creature creature;  // the rules know of none, so it has only a size
        FigureStyle style;
    };
    struct Member {
        Placed<Animal> placed;
        const Species* species = nullptr;
        std::unique_ptr<Grazer> grazer;
        std::optional<float> presence;  // eases as it comes and goes
        float visibility = 0;
        Mesh mesh;
    };

    [[nodiscard]] Result<const Species*> species_of(const Placed<Animal>& placed, const std::filesystem::path& content);

    std::map<std::string, std::unique_ptr<Species>> species_;
    std::vector<Member> members_;
};

}  // namespace tidefold
