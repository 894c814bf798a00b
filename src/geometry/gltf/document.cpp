#include "tidefold/geometry/gltf/document.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>

#include "tidefold/core/files.hpp"
#include "tidefold/geometry/gltf/limits.hpp"
#include "tidefold/geometry/gltf/refusal.hpp"
#include "tidefold/geometry/gltf/schema.hpp"

namespace tidefold::gltf {
namespace {

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

Chunks split_glb(std::string_view file) {
    constexpr std::size_t header_bytes = 12;
    constexpr std::size_t chunk_header_bytes = 8;
    if (file.size() < header_bytes) refuse_as_damaged("is cut short inside its header, at byte {}", file.size());
    if (word_at(file, 4) != 2) refuse("is a version {} .glb; export the model as glTF 2.0", word_at(file, 4));
    const std::size_t length = word_at(file, 8);
    if (length > file.size() || length <= header_bytes) {
        refuse_as_damaged("its header gives a length of {} bytes, but it has {}", length, file.size());
    }

    Chunks chunks;
    for (std::size_t at = header_bytes; at < length;) {
        if (length - at < chunk_header_bytes || word_at(file, at) > length - at - chunk_header_bytes) {
            refuse_as_damaged("the chunk at byte {} runs past the end of the file", at);
        }
        const std::string_view kind = file.substr(at + 4, 4);
        const std::string_view body = file.substr(at + chunk_header_bytes, word_at(file, at));
        if (at == header_bytes) {
            if (kind != "JSON" || body.empty()) refuse_as_damaged("the chunk at byte {} holds no JSON", at);
            chunks.json = body;
        } else if (kind.starts_with("BIN") && chunks.binary.empty()) {
            chunks.binary = body;
        }
        at += chunk_header_bytes + body.size();
    }
    return chunks;
}

std::string percent_decoded(std::string_view uri) {
    std::string decoded;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = uri.data() + i + 1;
        const bool escaped =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += escaped ? static_cast<char>(byte) : uri[i];
        if (escaped) i += 2;
    }
    return decoded;
}

/// Stands in for the file system, where tinygltf would also search the working folder and read "+" as a space.
struct Buffers {
    std::map<std::string, std::vector<unsigned char>> files;

    Buffers(const std::filesystem::path& path, const CheckedJson& checked, std::string_view chunk) {
        std::size_t total = 0;
        for (const auto& [index, source] : checked.buffers) {
            const std::string place = fmt::format("buffers[{}]", index);
            const std::string linked = source.uri.empty() ? "" : read_linked_file(path, source.uri, place);
            const std::string_view bytes = source.uri.empty() ? chunk : linked;
            total += bytes.size();
            if (total > most_file_bytes) {
                refuse("with {} its buffers pass the limit of {} bytes in all; split the model", place,
                       most_file_bytes);
            }
            if (bytes.size() < source.length) {
                refuse_as_damaged("{} should have {} bytes, but {} has {}", place, source.length,
                                  source.uri.empty() ? "it has no uri, and the binary chunk" : source.uri,
                                  bytes.size());
            }
            files[buffer_uri(index)].assign(bytes.begin(), bytes.begin() + source.length);
        }
    }

    tinygltf::FsCallbacks callbacks() {
        const auto exists = [](const std::string& name, void* self) {
            return static_cast<Buffers*>(self)->files.contains(name);
        };
        const auto expand = [](const std::string& name, void* /*self*/) { return name; };
        const auto read = [](std::vector<unsigned char>* bytes, std::string* /*fault*/, const std::string& name,
                             void* self) {
            bytes->swap(static_cast<Buffers*>(self)->files.at(name));
            return true;
        };
        return {exists, expand, read, nullptr, this};
    }
};

bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*fault*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int count, void* /*user*/) {
    // A buffer view has not been checked yet, and can be read in place later.
    if (image->bufferView < 0) image->image.assign(bytes, bytes + count);
    return true;
}

}  // namespace

std::string read_linked_file(const std::filesystem::path& model_path, std::string_view uri, const std::string& place) {
    auto bytes = read_file(model_path.parent_path() / percent_decoded(uri), most_file_bytes);
    if (!bytes) refuse("{}: {}", place, bytes.error().text());
    return std::move(*bytes);
}

std::string_view view_bytes(const tinygltf::Model& document, int view) {
    const tinygltf::BufferView& range = document.bufferViews[view];
    return {reinterpret_cast<const char*>(document.buffers[range.buffer].data.data()) + range.byteOffset,
            range.byteLength};
}

void read_document(const std::filesystem::path& path, tinygltf::Model& document) {
    const auto file = read_file(path, most_file_bytes);
    if (!file) throw Refusal(file.error().message);
    const Chunks chunks = file->starts_with("glTF") ? split_glb(*file) : Chunks{.json = *file};
    const CheckedJson checked = check_json(chunks.json);
    Buffers buffers(path, checked, chunks.binary);

    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(buffers.callbacks());
    parser.SetImageLoader(keep_encoded, nullptr);
    std::string fault;
    std::string unread_images;
    if (!parser.LoadASCIIFromString(&document, &fault, &unread_images, checked.text.data(),
                                    static_cast<unsigned>(checked.text.size()), "")) {
        constexpr std::size_t longest_quote = 120;  // it may quote a whole embedded buffer
        refuse_as_damaged("is not valid glTF ({})", fault.substr(0, std::min(fault.find('\n'), longest_quote)));
    }
    for (std::size_t i = 0; i < document.bufferViews.size(); ++i) {
        const tinygltf::BufferView& view = document.bufferViews[i];
        const std::size_t available = document.buffers[view.buffer].data.size();
        if (view.byteOffset + view.byteLength > available) {
            refuse_as_damaged("bufferViews[{}] ends at byte {} of a buffer that has {}", i,
                              view.byteOffset + view.byteLength, available);
        }
    }
}

}  // namespace tidefold::gltf
