#include "tidefold/geometry/look.hpp"

#include "tidefold/core/toml_document.hpp"

namespace tidefold {
namespace {

template <typename Settings>
void describe_group(Fields& fields, Fields::Text name, Settings& settings, Fields::Text help) {
    fields.group(name, [&settings](Fields& inner) { settings.describe(inner); }, help);
}

template <typename Look>
void describe_shared(Fields& fields, Look& look) {
    describe_group(fields, "occlusion", look.occlusion, "The darkening of corners.");
    describe_group(fields, "sky", look.sky, "The sky above the horizon.");
    describe_group(fields, "grade", look.grade, "What is done to the finished light.");
}

template <typename Look>
Result<> read_look(const std::filesystem::path& file, Look& look) {
    return read_toml_file(file, [&look](Fields& fields) {
        int version = 1;
        fields.integer("version", version, {1, 1}, "The version of the look format.");
        look.describe(fields);
    });
}

}  // namespace

void Grade::describe(Fields& fields) {
    fields.number("bloom", bloom, {0, 4}, "How strongly bright light spreads.");
    fields.number("bloom_threshold", bloom_threshold, {0, 16}, "The light above which it spreads.");
    fields.number("exposure", exposure, {0, 16}, "Multiplies the light before the tone curve.");
    fields.number("temperature", temperature, {-100, 100}, "White balance: cooler below 0, warmer above.");
    fields.number("saturation", saturation, {-100, 100}, "At -100 only the reserved colours are left.");
    fields.number("contrast", contrast, {-100, 100}, "Per cent more contrast about mid grey.");
    fields.vector("shadows", shadows, {0, 4}, "Multiplies the red, green and blue of dark tones.");
    fields.vector("midtones", midtones, {0, 4}, "Multiplies those of middle tones.");
    fields.vector("highlights", highlights, {0, 4}, "Multiplies those of bright tones.");
    fields.number("vignette", vignette, {0, 1}, "How much darker the corners are.");
    fields.number("grain", grain, {0, 1}, "The strength of film grain.");
}

void Sky::describe(Fields& fields) {
    fields.colour("zenith", zenith, "Clear sky, overhead.");
    fields.colour("afterglow", afterglow,
                  "Deep, a low band on the sun's side, which the far city stands dark against.");
    fields.colour("cloud_lit", cloud_lit, "The edge of a cloud that faces the sun.");
    fields.colour("cloud_shade", cloud_shade, "The side of a cloud that faces away.");
}

void AmbientOcclusion::describe(Fields& fields) {
    fields.number("radius", radius_m, {0.05f, 8}, "How far a surface darkens others, in metres.");
    fields.number("strength", strength, {0, 16}, "How dark it makes them.");
}

void GroundFog::describe(Fields& fields) {
    fields.number("density", per_m, {0, 1}, "The share of light that each metre hides, at its level and below.");
    fields.number("level", level_m, {-1e4f, 1e4f}, "The height above which it thins, in metres.");
    fields.number("thickness", thickness_m, {0.2f, 1000}, "The metres of height over which it thins to about a third.");
    fields.number("patchiness", patchiness, {0, 1}, "How much it gathers into drifts.");
    fields.colour("colour", colour, "Fog in the shade.");
    fields.number("sunlit", sunlit, {0, 8}, "How brightly fog glows where the sun reaches it.");
    fields.number("lamplit", lamplit, {0, 16}, "How brightly it glows round lamps.");
}

void DeepLook::describe(Fields& fields) {
    fields.angle("sun_yaw", sun_yaw, {-360, 360}, "The way to face to see the sun.");
    fields.angle("sun_height", sun_height, {1, 90}, "The sun's height above the horizon.");
    fields.integer("sun_bands", sun_bands, {1, 64}, "The number of steps from lit to unlit.");
    describe_blending(fields);
}

void DeepLook::describe_blending(Fields& fields) {
    fields.colour("sun", sun_colour, "Sunlight on a surface that faces it.");
    fields.colour("ambient_below", ambient_below, "Light on what faces down.");
    fields.colour("ambient_above", ambient_above, "Light on what faces up.");
    fields.number("haze_start", haze_start_m, {0, 1000}, "The clear metres before the camera.");
    fields.number("haze_density", haze_per_m, {0, 1}, "The share of light that each metre after them hides.");
    fields.colour("haze_away", haze_away, "Haze and horizon away from the sun.");
    fields.colour("haze_sunward", haze_sunward, "Haze and horizon towards the sun.");
    fields.number("shafts", shafts, {0, 4}, "How brightly sunlit air glows.");
    fields.number("cloud_cover", cloud_cover, {0, 1}, "How much of the sky is cloud, in both looks.");
    fields.number("outline", outline, {0, 1}, "How much darker the nearer side of a step in depth is.");
    fields.number("crease", crease, {0, 4}, "How much brighter a convex edge is.");
    fields.number("figure_fill", figure_fill, {0, 4}, "Multiplies the white light that lifts figures out of shade.");
    fields.colour("moss", moss, "The moss on damp surfaces.");
    describe_group(fields, "fog", fog, "Fog that lies over the whole level, and how all fog takes the light.");
    describe_shared(fields, *this);
}

void FlatLook::describe(Fields& fields) {
    fields.colour("play", play, "What the Ferrier collides with.");
    fields.colour("play_edge", play_edge, "Its top edge.");
    fields.colour("section", section, "The inside of the ground.");
    fields.colour("backdrop", backdrop, "Scenery, before the fog.");
    fields.colour("fog", fog, "Distant scenery and the horizon.");
    fields.number("fog_density", fog_per_m, {0, 1}, "The share of the backdrop that each metre hides.");
    fields.number("mist", mist, {0, 1}, "How much of the deep look's fog shows over the backdrop.");
    fields.number("detail", detail, {0, 1}, "How much of its own light and dark the backdrop keeps.");
    fields.number("outline", outline, {0, 1}, "How much darker the backdrop's outlines are.");
    fields.colour("figure", figure, "Multiplies the tones of figures.");
    fields.colour("figure_outline", figure_outline, "The line round a figure.");
    describe_shared(fields, *this);
}

Result<Looks> load_looks(const std::filesystem::path& deep_file, const std::filesystem::path& flat_file) {
    Looks looks;
    return read_look(deep_file, looks.deep).and_then([&] { return read_look(flat_file, looks.flat); }).transform([&] {
        return looks;
    });
}

}  // namespace tidefold
