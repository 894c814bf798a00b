#include "tidefold/geometry/gltf/accessor.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "tidefold/geometry/gltf/refusal.hpp"

namespace tidefold::gltf {
namespace {

template <typename Stored>
double load(const char* bytes, bool normalised) {
    Stored stored{};
    std::memcpy(&stored, bytes, sizeof stored);
    const auto value = static_cast<double>(stored);
    return normalised ? std::max(value / std::numeric_limits<Stored>::max(), -1.0) : value;
}

double load_component(const char* bytes, int type, bool normalised) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return load<std::int8_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return load<std::uint8_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return load<std::int16_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return load<std::uint16_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_INT:
            return load<std::int32_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return load<std::uint32_t>(bytes, normalised);
        default:
            return load<float>(bytes, false);
    }
}

bool is_index_type(int type) {
    return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE || type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
           type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

std::size_t component_bytes(int type) {
    return tinygltf::GetComponentSizeInBytes(type);
}

}  // namespace

Accessor::Accessor(const tinygltf::Model& document, int index)
    : number_(index),
      count_(document.accessors[index].count),
      components_(tinygltf::GetNumComponentsInType(document.accessors[index].type)),
      component_type_(document.accessors[index].componentType),
      normalised_(document.accessors[index].normalized) {
    const tinygltf::Accessor& stored = document.accessors[index];
    // The schema keeps offsets and counts under 2^31, so this sum cannot wrap.
    const auto locate = [&](int view, std::size_t offset, std::size_t count, std::size_t stride, std::size_t size) {
        const std::string_view bytes = view_bytes(document, view);
        const std::size_t end = offset + (count == 0 ? 0 : (count - 1) * stride + size);
        if (end > bytes.size()) {
            refuse_as_damaged("accessors[{}] ends at byte {} of bufferViews[{}], which has {}", index, end, view,
                              bytes.size());
        }
        return bytes.data() + offset;
    };

    element_bytes_ = components_ * component_bytes(component_type_);
    if (stored.bufferView >= 0) {
        const std::size_t stride = document.bufferViews[stored.bufferView].byteStride;
        stride_ = stride == 0 ? element_bytes_ : stride;
        if (stride_ < element_bytes_) {
            refuse_as_damaged("accessors[{}] has elements of {} bytes, but a stride of {}", index, element_bytes_,
                              stride_);
        }
        dense_ = locate(stored.bufferView, stored.byteOffset, count_, stride_, element_bytes_);
    }
    if (!stored.sparse.isSparse) return;

    const auto& sparse = stored.sparse;
    if (!is_index_type(sparse.indices.componentType)) {
        refuse_as_damaged("accessors[{}].sparse.indices are not unsigned integers", index);
    }
    const std::size_t step = component_bytes(sparse.indices.componentType);
    const char* elements = locate(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, step, step);
    sparse_values_ =
        locate(sparse.values.bufferView, sparse.values.byteOffset, sparse.count, element_bytes_, element_bytes_);
    for (int i = 0; i < sparse.count; ++i) {
        const auto element =
            static_cast<std::uint32_t>(load_component(elements + i * step, sparse.indices.componentType, false));
        if (element >= count_ || (i > 0 && element <= sparse_elements_.back())) {
            refuse_as_damaged("accessors[{}].sparse.indices must rise and stay under {}, but entry {} is {}", index,
                              count_, i, element);
        }
        sparse_elements_.push_back(element);
    }
}

bool Accessor::holds_indices() const {
    return components_ == 1 && is_index_type(component_type_);
}

const char* Accessor::find(std::size_t element) const {
    const auto replaced = std::ranges::lower_bound(sparse_elements_, element);
    if (replaced != sparse_elements_.end() && *replaced == element) {
        return sparse_values_ + (replaced - sparse_elements_.begin()) * element_bytes_;
    }
    return dense_ == nullptr ? nullptr : dense_ + element * stride_;
}

Vec4 Accessor::vector(std::size_t element, bool normalised) const {
    const char* bytes = find(element);
    const std::size_t step = component_bytes(component_type_);
    Vec4 value{1};
    for (int i = 0; i < std::min(components_, 4); ++i) {
        value[i] =
            bytes == nullptr
                ? 0
                : static_cast<float>(load_component(bytes + i * step, component_type_, normalised || normalised_));
        if (!std::isfinite(value[i]))
            refuse_as_damaged("accessors[{}] holds {} at element {}", number_, value[i], element);
    }
    return value;
}

std::uint32_t Accessor::index(std::size_t element) const {
    const char* bytes = find(element);
    return bytes == nullptr ? 0 : static_cast<std::uint32_t>(load_component(bytes, component_type_, false));
}

}  // namespace tidefold::gltf
