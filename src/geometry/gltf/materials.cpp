#include "tidefold/geometry/gltf/materials.hpp"

#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <array>
#include <memory>

#include "tidefold/core/colour.hpp"
#include "tidefold/geometry/gltf/limits.hpp"
#include "tidefold/geometry/gltf/refusal.hpp"

namespace tidefold::gltf {
namespace {

constexpr float brightest_emission = 8;

float strongest(const Vec3& colour) {
    return std::max({colour.r, colour.g, colour.b});
}

TextureWrap wrap_from(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return TextureWrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::mirror : TextureWrap::repeat;
}

/// Null if the extension, or the property in it, is absent.
const tinygltf::Value* property(const tinygltf::ExtensionMap& extensions, const char* extension, const char* key) {
    const auto found = extensions.find(extension);
    return found != extensions.end() && found->second.Has(key) ? &found->second.Get(key) : nullptr;
}

float number_or(const tinygltf::Value* value, float fallback) {
    return value == nullptr ? fallback : static_cast<float>(value->GetNumberAsDouble());
}

Vec2 pair_or(const tinygltf::Value* value, float fallback) {
    return value == nullptr ? Vec2(fallback)
                            : Vec2(value->Get(0).GetNumberAsDouble(), value->Get(1).GetNumberAsDouble());
}

void read_uv_mapping(const tinygltf::TextureInfo& texture, ImportedMaterial& imported) {
    const auto find = [&](const char* key) { return property(texture.extensions, "KHR_texture_transform", key); };
    const Vec2 offset = pair_or(find("offset"), 0);
    const Vec2 scale = pair_or(find("scale"), 1);
    const auto angle = static_cast<float>(std::fmod(number_or(find("rotation"), 0), 2 * pi));
    imported.uv_set = find("texCoord") == nullptr ? texture.texCoord : find("texCoord")->GetNumberAsInt();
    imported.uv_transform = {Vec3(cosine(angle), -sine(angle), 0) * scale.x,
                             Vec3(sine(angle), cosine(angle), 0) * scale.y, Vec3(offset, 1)};
}

/// A material gives off a share of its own colour, so a glow of another colour has to tint it.
void add_glow(Material& material, const Vec3& glow) {
    if (strongest(glow) <= 0) return;
    if (material.image < 0) material.colour = glm::max(material.colour, glow / std::max(1.0f, strongest(glow)));
    material.emission = std::min(strongest(glow) / std::max(strongest(material.colour), 0.01f), brightest_emission);
}

}  // namespace

const ImportedMaterial& MaterialImporter::operator[](int index) {
    if (!materials_.contains(index)) {
        Material material;
        ImportedMaterial imported = index < 0 ? ImportedMaterial{} : convert(index, material);
        imported.id = static_cast<MaterialId>(model_.materials.size());
        model_.materials.push_back(material);
        materials_[index] = imported;
    }
    return materials_[index];
}

Masonry MaterialImporter::masonry() {
    if (!masonry_) masonry_ = add_masonry(model_.materials);
    return *masonry_;
}

ImportedMaterial MaterialImporter::convert(int index, Material& material) {
    const tinygltf::Material& stored = document_.materials[index];
    const tinygltf::PbrMetallicRoughness& pbr = stored.pbrMetallicRoughness;
    const std::vector<double>& base = pbr.baseColorFactor;
    ImportedMaterial imported;
    material.name = stored.name;
    material.colour = glm::min(Vec3(base[0], base[1], base[2]), 1.0f);
    material.double_sided = stored.doubleSided;

    const Vec3 rough_and_metal = mean_of(pbr.metallicRoughnessTexture.index, false);
    material.smoothness = 1 - saturate(static_cast<float>(pbr.roughnessFactor) * rough_and_metal.g);
    material.metallic = saturate(static_cast<float>(pbr.metallicFactor) * rough_and_metal.b);

    if (const int texture = pbr.baseColorTexture.index; texture >= 0) {
        material.image = image_of(texture);
        read_uv_mapping(pbr.baseColorTexture, imported);
        if (const int sampler = document_.textures[texture].sampler; sampler >= 0) {
            material.wrap_u = wrap_from(document_.samplers[sampler].wrapS);
            material.wrap_v = wrap_from(document_.samplers[sampler].wrapT);
        }
    }

    if (stored.alphaMode == "MASK") {
        material.alpha_cutoff = static_cast<float>(stored.alphaCutoff);
        imported.alpha = saturate(static_cast<float>(base[3]));
    } else if (stored.alphaMode == "BLEND") {
        // Nothing is drawn see-through. Only a texture may cut holes, or faint glass would be an unseen wall.
        material.alpha_cutoff = material.image < 0 ? 0 : 0.5f;
    } else if (stored.alphaMode != "OPAQUE") {
        refuse_as_damaged("materials[{}].alphaMode is not OPAQUE, MASK or BLEND", index);
    }

    if (const std::vector<double>& glow = stored.emissiveFactor; std::ranges::max(glow) > 0) {
        const float strength =
            number_or(property(stored.extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1);
        add_glow(material, glm::min(Vec3(glow[0], glow[1], glow[2]), 1.0f) * strength *
                               mean_of(stored.emissiveTexture.index, true));
    }
    return imported;
}

int MaterialImporter::source_of(int texture) const {
    const int source = document_.textures[texture].source;
    if (source < 0) refuse("textures[{}] has no source; export the model with PNG or JPEG images", texture);
    return source;
}

int MaterialImporter::image_of(int texture) {
    const auto [entry, fresh] = images_.try_emplace(source_of(texture), static_cast<int>(model_.images.size()));
    if (fresh) model_.images.push_back(decode(entry->first));
    return entry->second;
}

Vec3 MaterialImporter::mean_of(int texture, bool srgb) {
    if (texture < 0) return Vec3(1);
    const auto [entry, fresh] = means_.try_emplace({source_of(texture), srgb});
    if (!fresh) return entry->second;
    std::array<double, 256> level{};
    for (std::size_t i = 0; i < level.size(); ++i) {
        const float stored = static_cast<float>(i) / 255;
        level[i] = srgb ? linear_from_srgb(stored) : stored;
    }
    const Image image = decode(entry->first.first);
    glm::dvec3 sum{0};
    for (const Rgba& texel : image.texels) sum += glm::dvec3(level[texel.r], level[texel.g], level[texel.b]);
    return entry->second = sum / static_cast<double>(image.texels.size());
}

Image MaterialImporter::decode(int image) {
    const tinygltf::Image& stored = document_.images[image];
    const std::string place = fmt::format("images[{}]", image);
    std::string linked;
    std::string_view encoded(reinterpret_cast<const char*>(stored.image.data()), stored.image.size());
    if (stored.bufferView >= 0) {
        encoded = view_bytes(document_, stored.bufferView);
    } else if (!stored.uri.empty()) {
        linked = read_linked_file(path_, stored.uri, place);
        encoded = linked;
    }
    const auto* bytes = reinterpret_cast<const stbi_uc*>(encoded.data());
    const auto length = static_cast<int>(encoded.size());

    Int2 size{0};
    const bool known = encoded.starts_with("\x89PNG") || encoded.starts_with("\xff\xd8");
    if (!known || stbi_info_from_memory(bytes, length, &size.x, &size.y, nullptr) == 0) {
        refuse("{} is not a PNG or a JPEG; save it as one", place);
    }
    const int side = std::max(size.x, size.y);
    if (side > largest_image_side) {
        refuse("{} is {}x{}, and the limit is {} a side; scale it down", place, size.x, size.y, largest_image_side);
    }
    decoded_texels_ += static_cast<std::size_t>(size.x) * size.y;
    if (decoded_texels_ > most_image_texels) {
        refuse("with {} its images pass the limit of {} texels in all; scale them down", place, most_image_texels);
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> texels(
        stbi_load_from_memory(bytes, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!texels) refuse("{} is damaged ({}); save it again", place, stbi_failure_reason());

    Image decoded(side > largest_kept_side ? glm::max(size * largest_kept_side / side, 1) : size);
    auto* kept = reinterpret_cast<stbi_uc*>(decoded.texels.data());
    if (decoded.size == size) {
        std::copy_n(texels.get(), decoded.texels.size() * sizeof(Rgba), kept);
    } else {
        stbir_resize_uint8_srgb(texels.get(), size.x, size.y, 0, kept, decoded.size.x, decoded.size.y, 0, 4, 3, 0);
    }
    return decoded;
}

}  // namespace tidefold::gltf
