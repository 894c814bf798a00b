// tinygltf passes over a property of the wrong type as if it were absent, drops a faulty primitive without a word,
// and recurses as deep as `extras` nest. So it is given a checked copy of the JSON, holding only what is used.
#include "tidefold/geometry/gltf/schema.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "tidefold/geometry/gltf/limits.hpp"
#include "tidefold/geometry/gltf/refusal.hpp"

namespace tidefold::gltf {
namespace {

using Json = nlohmann::json;

enum class Kind { object, list, text, flag, number, whole, index };

struct Rule {
    std::string key;
    Kind kind = Kind::object;
    std::vector<Rule> inside;  // an object's properties, or the one rule for a list's entries
    bool required = false;
    double least = 0;  // of a number, or of a list's length
    double most = 0;
    std::string target;  // the JSON pointer of the list that an index points into
};

constexpr double largest_number = 1e30;

Rule object(std::string key, std::vector<Rule> properties) {
    return {.key = std::move(key), .inside = std::move(properties)};
}
Rule list(std::string key, Rule entry, std::size_t least = 0, std::size_t most = most_list_entries) {
    return {std::move(key),           Kind::list, {std::move(entry)}, false, static_cast<double>(least),
            static_cast<double>(most)};
}
Rule objects(std::string key, std::vector<Rule> properties, std::size_t most = most_list_entries) {
    return list(std::move(key), object("", std::move(properties)), 0, most);
}
Rule text(std::string key) {
    return {.key = std::move(key), .kind = Kind::text};
}
Rule flag(std::string key) {
    return {.key = std::move(key), .kind = Kind::flag};
}
Rule number(std::string key, double least = -largest_number, double most = largest_number) {
    return {.key = std::move(key), .kind = Kind::number, .least = least, .most = most};
}
Rule numbers(std::string key, std::size_t count, double least = -largest_number) {
    return list(std::move(key), number("", least), count, count);
}
Rule whole(std::string key, double least = 0, double most = std::numeric_limits<int>::max()) {
    return {.key = std::move(key), .kind = Kind::whole, .least = least, .most = most};
}
Rule index(std::string key, std::string target) {
    return {.key = std::move(key), .kind = Kind::index, .target = std::move(target)};
}
Rule required(Rule rule) {
    rule.required = true;
    return rule;
}
Rule extension(std::string name, std::vector<Rule> properties) {
    return object("extensions", {object(std::move(name), std::move(properties))});
}

Rule node_rules() {
    return objects("nodes", {list("children", index("", "/nodes")), index("mesh", "/meshes"), numbers("matrix", 16),
                             numbers("translation", 3), numbers("rotation", 4), numbers("scale", 3),
                             extension("KHR_lights_punctual",
                                       {required(index("light", "/extensions/KHR_lights_punctual/lights"))})});
}

Rule mesh_rules() {
    std::vector<Rule> attributes;
    for (const char* name : {"POSITION", "NORMAL", "COLOR_0"}) attributes.push_back(index(name, "/accessors"));
    for (int set = 0; set < 8; ++set) attributes.push_back(index(fmt::format("TEXCOORD_{}", set), "/accessors"));
    return objects(
        "meshes",
        {required(objects("primitives", {required(object("attributes", attributes)), index("indices", "/accessors"),
                                         index("material", "/materials"), whole("mode", 0, 6)}))});
}

Rule accessor_rules() {
    const Rule view = index("bufferView", "/bufferViews");
    const Rule offset = whole("byteOffset");
    const Rule component = required(whole("componentType", 5120, 5126));
    const Rule count = required(whole("count"));
    return objects("accessors",
                   {view, offset, component, count, flag("normalized"), required(text("type")),
                    object("sparse", {count, required(object("indices", {required(view), offset, component})),
                                      required(object("values", {required(view), offset}))})});
}

Rule material_rules() {
    const auto texture = [](std::string key) {
        return object(std::move(key), {required(index("index", "/textures")), whole("texCoord"),
                                       extension("KHR_texture_transform", {numbers("offset", 2), number("rotation"),
                                                                           numbers("scale", 2), whole("texCoord")})});
    };
    return objects("materials",
                   {text("name"), text("alphaMode"), number("alphaCutoff", 0), flag("doubleSided"),
                    numbers("emissiveFactor", 3, 0), texture("emissiveTexture"),
                    object("pbrMetallicRoughness",
                           {numbers("baseColorFactor", 4, 0), number("metallicFactor"), number("roughnessFactor"),
                            texture("baseColorTexture"), texture("metallicRoughnessTexture")}),
                    extension("KHR_materials_emissive_strength", {number("emissiveStrength", 0)})},
                   most_materials);
}

Rule light_rules() {
    return extension(
        "KHR_lights_punctual",
        {objects("lights", {required(text("type")), numbers("color", 3, 0), number("intensity", 0), number("range", 0),
                            object("spot", {number("innerConeAngle", 0, 4), number("outerConeAngle", 0, 4)})})});
}

Rule document_rules() {
    return object(
        "", {required(object("asset", {required(text("version"))})), index("scene", "/scenes"),
             objects("scenes", {list("nodes", index("", "/nodes"))}), node_rules(), mesh_rules(), accessor_rules(),
             objects("bufferViews", {required(index("buffer", "/buffers")), whole("byteOffset"),
                                     required(whole("byteLength")), whole("byteStride", 0, 252)}),
             objects("buffers", {text("uri"), required(whole("byteLength", 1))}), material_rules(),
             objects("textures", {index("source", "/images"), index("sampler", "/samplers")}),
             objects("samplers", {whole("wrapS"), whole("wrapT")}),
             objects("images", {text("uri"), index("bufferView", "/bufferViews")}), light_rules()});
}

std::string quoted(const Json& value) {
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    return value.dump(-1, ' ', true).substr(0, 40);
}

class Checker {
public:
    explicit Checker(const Json& document) : document_(document) {}

    [[nodiscard]] Json copy(const Json& value, const Rule& rule, const std::string& place) const {
        const auto expect = [&](bool fits, const std::string& wanted) {
            if (!fits) refuse_as_damaged("{} is {}, not {}", place.empty() ? "the JSON" : place, quoted(value), wanted);
        };
        const double amount = value.is_number() ? value.get<double>() : std::nan("");
        const bool in_range = amount >= rule.least && amount <= rule.most;
        switch (rule.kind) {
            case Kind::object:
                expect(value.is_object(), "an object");
                return copy_object(value, rule, place);
            case Kind::list:
                expect(value.is_array(), "a list");
                return copy_list(value, rule, place);
            case Kind::text:
                expect(value.is_string(), "text");
                return value;
            case Kind::flag:
                expect(value.is_boolean(), "true or false");
                return value;
            case Kind::number:
                if (!in_range) expect(false, fmt::format("a number from {} to {}", rule.least, rule.most));
                return amount;
            case Kind::whole:
                if (!in_range || amount != std::floor(amount)) {
                    expect(false, fmt::format("a whole number from {} to {}", rule.least, rule.most));
                }
                return static_cast<unsigned>(amount);
            case Kind::index:
                break;
        }
        const Json::json_pointer target(rule.target);
        const std::size_t length = document_.contains(target) ? document_.at(target).size() : 0;
        if (!value.is_number() || amount < 0 || amount >= static_cast<double>(length) || amount != std::floor(amount)) {
            expect(false, fmt::format("the index of one of the file's {} {}", length, target.back()));
        }
        return static_cast<unsigned>(amount);
    }

private:
    [[nodiscard]] Json copy_object(const Json& value, const Rule& rule, const std::string& place) const {
        Json kept = Json::object();
        for (const Rule& property : rule.inside) {
            const auto found = value.find(property.key);
            const bool absent = found == value.end() || found->is_null();
            if (absent && !property.required) continue;
            const std::string inner = place.empty() ? property.key : place + "." + property.key;
            if (absent) refuse_as_damaged("{} is missing", inner);
            kept[property.key] = copy(*found, property, inner);
        }
        return kept;
    }

    [[nodiscard]] Json copy_list(const Json& value, const Rule& rule, const std::string& place) const {
        const auto length = static_cast<double>(value.size());
        if (rule.least == rule.most && length != rule.most) {
            refuse_as_damaged("{} has {} entries, not {}", place, length, rule.most);
        }
        if (length > rule.most) {
            refuse("{} has {} entries, and the limit is {}; merge some, or split the model", place, length, rule.most);
        }
        Json kept = Json::array();
        for (const Json& entry : value) {
            kept.push_back(copy(entry, rule.inside.front(), fmt::format("{}[{}]", place, kept.size())));
        }
        return kept;
    }

    const Json& document_;
};

Json parse(std::string_view json) {
    try {
        return Json::parse(json);
    } catch (const Json::parse_error& fault) {
        const auto line = std::ranges::count(json.substr(0, fault.byte - 1), '\n') + 1;
        throw Refusal(fmt::format("is not glTF: its JSON {} at byte {}; mend it there, or export the model again",
                                  fault.byte > json.size() ? "is cut short" : "has a syntax error", fault.byte - 1),
                      static_cast<int>(line));
    } catch (const Json::out_of_range&) {
        refuse_as_damaged("its JSON holds a number too large to read");
    }
}

/// First, because a file that needs another reader may break any of the rules.
void check_readable(const Json& document) {
    const Rule header =
        object("", {required(object("asset", {required(text("version"))})), list("extensionsRequired", text(""))});
    Json kept = Checker(document).copy(document, header, "");
    if (const Json& version = kept["asset"]["version"]; !version.get<std::string>().starts_with("2.")) {
        refuse("asset.version is {}; export the model as glTF 2.0", quoted(version));
    }
    constexpr std::array<std::string_view, 4> understood{"KHR_mesh_quantization", "KHR_texture_transform",
                                                         "KHR_lights_punctual", "KHR_materials_emissive_strength"};
    for (const Json& name : kept["extensionsRequired"]) {
        if (std::ranges::count(understood, name.get<std::string>()) == 0) {
            refuse("extensionsRequired lists {}, which cannot be read; export the model without it", quoted(name));
        }
    }
}

/// tinygltf knows an embedded file by a short list of media types, though the type makes no difference.
bool tidy_embedded_uri(Json& owner, const std::string& place) {
    if (!owner.contains("uri")) return false;
    auto& uri = owner["uri"].get_ref<std::string&>();
    if (!uri.starts_with("data:")) return false;
    const std::size_t encoding = uri.find(";base64,");
    if (encoding == std::string::npos) refuse_as_damaged("{}.uri is embedded, but not as base64", place);
    uri.replace(0, encoding, "data:application/octet-stream");
    return true;
}

}  // namespace

CheckedJson check_json(std::string_view json) {
    if (json.size() > most_json_bytes) {
        refuse("has {} bytes of JSON, and the limit is {}; export it as a .glb, or split it", json.size(),
               most_json_bytes);
    }
    const Json document = parse(json);
    check_readable(document);
    Json kept = Checker(document).copy(document, document_rules(), "");

    CheckedJson checked;
    for (std::size_t i = 0; i < kept["buffers"].size(); ++i) {
        Json& buffer = kept["buffers"][i];
        if (tidy_embedded_uri(buffer, fmt::format("buffers[{}]", i))) continue;
        checked.buffers[i] = {buffer.value("uri", ""), buffer["byteLength"].get<std::size_t>()};
        buffer["uri"] = buffer_uri(i);
    }
    for (std::size_t i = 0; i < kept["images"].size(); ++i) {
        tidy_embedded_uri(kept["images"][i], fmt::format("images[{}]", i));
    }
    checked.text = kept.dump();
    return checked;
}

}  // namespace tidefold::gltf
