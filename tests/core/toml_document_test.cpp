#include "tidefold/core/toml_document.hpp"

#include <gmock/gmock.h>

#include "support/folders.hpp"
#include "tidefold/core/random.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

struct Kettle {
    enum class Metal { tin, copper };

    bool boiling = false;
    int cups = 2;
    float litres = 1;
    float tilt = 0;
    Vec2 base{0};
    Vec3 at{0};
    Vec3 colour{0};
    Metal metal = Metal::tin;
    std::string name;
    std::vector<std::string> owners;
    std::vector<Vec3> dents;
    float lid_m = 0;
    std::vector<int> whistles;
    std::uint64_t digest = 0;

    void describe(Fields& fields) {
        fields.flag("boiling", boiling, "Whether it boils.");
        fields.integer("cups", cups, {1, 12}, "How many it fills.");
        fields.number("litres", litres, {0.1f, 5}, "What it holds.");
        fields.angle("tilt", tilt, {0, 90}, "How far it leans.");
        fields.vector("base", base, {}, "Its footprint.");
        fields.vector("at", at, {-10, 10}, "Where it is.");
        fields.colour("colour", colour, "Its paint.");
        fields.choice("metal", metal, {"tin", "copper"}, "What it is made of.");
        fields.text("name", name, "What it is called.");
        fields.texts("owners", owners, "Who had it.");
        fields.points("dents", dents, {}, "Where it was hit.");
        fields.group("lid", [this](Fields& lid) { lid.number("width", lid_m, {}, "Across."); }, "On top.");
        const auto whistle = [this](Fields& inner) {
            inner.integer("pitch", whistles.emplace_back(), {}, "In hertz.");
            inner.require("pitch");
        };
        fields.list("whistle", whistle, "What it sounds.");
        digest = fields.digest();
    }
};

Result<Kettle> read_kettle(std::string_view text) {
    Kettle kettle;
    return TomlDocument::parse(text, "k.toml")
        .and_then([&](const TomlDocument& document) { return document.read([&](Fields& f) { kettle.describe(f); }); })
        .transform([&] { return kettle; });
}

std::string error_in(std::string_view text) {
    const Result<Kettle> kettle = read_kettle(text);
    return kettle ? "no error" : kettle.error().text();
}

constexpr std::string_view whole = R"(boiling = true
cups = 12
litres = 0.1
tilt = 90
base = [1, 2.5]
at = [-10, 0, 3]
colour = "#FF0080"
metal = "copper"
name = "Åsa's # kettle"
owners = ["a", "b"]
dents = [[1, 2, 3], [4, 5, 6]]
lid.width = 2
[[whistle]]
pitch = 440
[[whistle]]
pitch = 880
)";

TEST(TomlDocument, ReadsEveryTypeAndBothEndsOfARange) {
    const Kettle kettle = read_kettle(whole).value();
    EXPECT_TRUE(kettle.boiling);
    EXPECT_EQ(kettle.cups, 12);
    EXPECT_EQ(kettle.litres, 0.1f);
    EXPECT_FLOAT_EQ(kettle.tilt, pi / 2);
    EXPECT_EQ(kettle.base, Vec2(1, 2.5f));
    EXPECT_EQ(kettle.at, Vec3(-10, 0, 3));
    EXPECT_NEAR(kettle.colour.b, 0.2159f, 1e-4f);
    EXPECT_EQ(kettle.metal, Kettle::Metal::copper);
    EXPECT_EQ(kettle.name, "Åsa's # kettle");
    EXPECT_THAT(kettle.owners, testing::ElementsAre("a", "b"));
    EXPECT_THAT(kettle.dents, testing::ElementsAre(Vec3(1, 2, 3), Vec3(4, 5, 6)));
    EXPECT_EQ(kettle.lid_m, 2);
    EXPECT_THAT(kettle.whistles, testing::ElementsAre(440, 880));
    EXPECT_EQ(read_kettle("").value().cups, 2);
}

TEST(TomlDocument, TheDigestFollowsValuesAndNotHowTheFileWasSaved) {
    std::string windows = "\xef\xbb\xbf# A comment.\r\n";
    for (const char letter : whole) windows += letter == '\n' ? std::string("  \r\n") : std::string(1, letter);
    EXPECT_EQ(read_kettle(windows).value().digest, read_kettle(whole).value().digest);
    EXPECT_EQ(read_kettle("cups = 3\nlitres = 2").value().digest, read_kettle("litres=2.0\ncups=3").value().digest);
    EXPECT_NE(read_kettle("cups = 3\nlitres = 2").value().digest, read_kettle("cups = 2\nlitres = 3").value().digest);
    EXPECT_NE(read_kettle("lid.width = 1").value().digest, read_kettle("lid.width = 2").value().digest);
}

TEST(TomlDocument, EachMistakeNamesItsLineAndWhatIsAllowed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"\ncupz = 1", R"(k.toml:2: unknown key "cupz"; known ones are boiling, cups, litres,)"},
        {"[lid]\n\nheight = 1", R"(k.toml:3: unknown key "height"; known ones are width)"},
        {"cups = 13", R"(k.toml:1: "cups" has 13; make it a whole number from 1 to 12 (How many it fills))"},
        {"cups = 2.0", R"("cups" has 2.0; make it a whole number)"},
        {"cups = 9223372036854775807", "make it a whole number from 1 to 12"},
        {"litres = nan", R"("litres" has nan; make it a number from 0.1 to 5)"},
        {"litres = -inf", R"("litres" has -inf)"},
        {"litres = 1e300", "make it a number from 0.1 to 5"},
        {"litres = '2'", R"("litres" has the text "2"; make it a number)"},
        {"litres = 2020-01-01", "has a date or time"},
        {"tilt = 91", "an angle in degrees from 0 to 90"},
        {"boiling = 1", "make it true or false"},
        {"at = [1, 2]", R"("at" has a list of 2; make it a list of 3 numbers)"},
        {"at = [1,\n2,\n11]", R"(k.toml:3: "at" has 11)"},
        {"colour = '#12345g'", R"(make it "#rrggbb")"},
        {"colour = '#-12345'", R"(make it "#rrggbb")"},
        {"metal = 'gold'", "make it one of tin, copper"},
        {"name = 4", "make it text in quotes"},
        {"owners = ['a', 1]", "make it a list of texts"},
        {"dents = [1, 2, 3]", "make it a list of [x, y, z] points"},
        {"lid = 3", "make it a table"},
        {"[whistle]", "make it a list of tables, such as [[whistle]]"},
        {"whistle = [1]", "make it a list of tables"},
        {"\n[[whistle]]\npich = 1", R"(k.toml:2: "pitch" is missing; add it (In hertz), or respell "pich")"},
        {"cups = 1\ncups = 2", "k.toml:2: "},
        {"\n\nname = \"open", "k.toml:3: "},
        {std::string("\xff\xfe"
                     "c\0u\0",
                     6),
         "saved as UTF-8"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(error_in(text), HasSubstr(message)) << text;
}

TEST(TomlDocument, RefusesDeepNestingButNotDotsAndBracketsInTextOrLists) {
    std::string dotted = "\na";
    for (int part = 0; part < 200'000; ++part) dotted += ".a";
    EXPECT_EQ(error_in(dotted + " = 1"), "k.toml:2: nests more than 24 deep; flatten it");
    EXPECT_THAT(error_in("a = " + std::string(100'000, '[')), HasSubstr("nests more than 24 deep"));

    const std::string noise = std::string(50, '.') + std::string(50, '[');
    for (const char* quote : {"\"", "'", R"(""")", "'''"}) {
        EXPECT_EQ(read_kettle(std::string("name = ").append(quote).append(noise).append(quote)).value().name, noise);
    }
    EXPECT_EQ(read_kettle("name = \"\\\"" + noise + "\" # " + noise).value().name, '"' + noise);
    std::string dents = "dents = [";
    for (int dent = 0; dent < 100; ++dent) dents += "[0.5, 0.5, 0.5], ";
    EXPECT_EQ(read_kettle(dents + "]").value().dents.size(), 100U);
}

TEST(TomlDocument, RefusesFilesThatAreMissingTooLargeOrTooNew) {
    const ScratchFolder folder;
    const auto versioned = [](const std::string& path) {
        const Result<> result = read_toml_file(path, [](Fields& fields) { fields.version(2); });
        return result ? "no error" : result.error().text();
    };
    EXPECT_EQ(versioned(folder.write("a.toml", "version = 1")), "no error");
    EXPECT_THAT(versioned(folder.write("b.toml", "version = 3")), HasSubstr("reads versions up to 2"));
    EXPECT_THAT(versioned(folder.write("c.toml", "")), HasSubstr("write version = 2"));
    EXPECT_THAT(versioned(folder / "absent.toml"), HasSubstr("absent.toml: cannot be read"));
    EXPECT_THAT(versioned(folder / ""), HasSubstr("cannot be read"));
    EXPECT_THAT(versioned(folder.write("d.toml", std::string(TomlDocument::most_bytes + 1, '\n'))),
                HasSubstr("the limit is 1048576"));
}

TEST(TomlDocument, AnyDamageGivesValuesInRangeOrOneLineOfError) {
    Random random(8);
    int errors = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text(whole);
        const int at = random.below(static_cast<int>(text.size()));
        text[at] = static_cast<char>(32 + random.below(95));
        if (trial % 3 == 0) text.resize(at);
        const Result<Kettle> kettle = read_kettle(text);
        if (kettle) {
            ASSERT_TRUE(kettle->cups >= 1 && kettle->cups <= 12 && kettle->litres <= 5) << text;
            continue;
        }
        ++errors;
        ASSERT_GT(kettle.error().line, 0) << text;
        ASSERT_EQ(kettle.error().message.find('\n'), std::string::npos) << text;
    }
    EXPECT_GT(errors, 1000);
}

}  // namespace
}  // namespace tidefold
