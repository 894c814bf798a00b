#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/geometry/gltf/document.hpp"

namespace tidefold::gltf {

/// Reads elements in place and in any order, so a primitive pays only for those that it uses.
class Accessor {
public:
    /// Refuses one that reaches outside its buffer view.
    Accessor(const tinygltf::Model& document, int index);

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] int components() const { return components_; }
    [[nodiscard]] bool holds_indices() const;

    /// Components that it lacks are 1. `normalised` scales integers to 0..1 even where the file does not ask for it.
    [[nodiscard]] Vec4 vector(std::size_t element, bool normalised = false) const;
    [[nodiscard]] std::uint32_t index(std::size_t element) const;

private:
    /// Null where the element is all zeroes.
    [[nodiscard]] const char* find(std::size_t element) const;

    int number_;
    std::size_t count_;
    int components_;
    int component_type_;
    bool normalised_;
    std::size_t element_bytes_ = 0;
    std::size_t stride_ = 0;
    const char* dense_ = nullptr;
    const char* sparse_values_ = nullptr;
    std::vector<std::uint32_t> sparse_elements_;
};

/// Checks each accessor once, however many primitives share it.
class Accessors {
public:
    explicit Accessors(const tinygltf::Model& document) : document_(document) {}

    const Accessor& operator[](int index) { return opened_.try_emplace(index, document_, index).first->second; }

private:
    const tinygltf::Model& document_;
    std::map<int, Accessor> opened_;
};

}  // namespace tidefold::gltf
