#include "tidefold/view/hud/hud_art.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr auto inks = std::to_array<GlyphAtlas::Ink>({
    {'.', {7, 10, 17, 255}},     {'n', {20, 28, 42, 255}},    {'t', {26, 54, 64, 255}},    {'T', {44, 112, 116, 255}},
    {'m', {92, 190, 178, 255}},  {'M', {159, 240, 224, 255}}, {'w', {246, 250, 240, 255}}, {'g', {170, 180, 188, 255}},
    {'s', {96, 108, 124, 255}},  {'A', {238, 206, 132, 255}}, {'a', {190, 146, 78, 255}},  {'b', {108, 76, 46, 255}},
    {'Y', {255, 236, 150, 255}}, {'y', {255, 199, 46, 255}},  {'o', {255, 122, 58, 255}},  {'R', {255, 128, 104, 255}},
    {'r', {224, 51, 44, 255}},   {'d', {140, 28, 42, 255}},   {'E', {196, 226, 122, 255}}, {'e', {122, 176, 74, 255}},
    {'f', {62, 116, 62, 255}},
});

constexpr auto porthole_rows = std::to_array<std::string_view>({
    "           .......           ",  //
    "        ...AAAAAAa...        ",  //
    "       ..AAAaabaaaaa..       ",  //
    "     ..AAaaa.....aaaaa..     ",  //
    "    ..Aaa...nnnnn...aaa..    ",  //
    "   ..baa.nnnnnnnnnnn.aab..   ",  //
    "   .Aaa.nnnnnaaannnnn.aaa.   ",  //
    "  .Aaa.nnnnnannnbnnnnn.aaa.  ",  //
    " ..Aa.nnnnnnatttbnnnnnn.aa.. ",  //
    " .Aa.nnnnnnttAabttnnnnnn.ba. ",  //
    " .Aa.nnnnnttAAaabttnnnnn.ba. ",  //
    ".AAa.nnnntAAAaaabbbtnnnn.baa.",  //
    ".Aa.nnnntt.a.....b.ttnnnn.ba.",  //
    ".Aa.nnnttttaTTTTTbttttnnn.ba.",  //
    ".Ab.nnnntttaTTTTTbtttnnnn.Aa.",  //
    ".Aa.nnnttttaTTTTTbttttnnn.ba.",  //
    ".Aa.nnnntttaTTTTTbtttnnnn.bb.",  //
    ".aaa.nntnttaTTTTTbttntnn.bbb.",  //
    " .aa.nnntntaTTTTTbtntnnn.bb. ",  //
    " .aa.nnnntnaTTTTTbntnnnn.bb. ",  //
    " ..aa.nnnnAAaaaabbbnnnn.bb.. ",  //
    "  .aaa.nnnnbbbbbbbnnnn.bbb.  ",  //
    "   .aaa.nnnntntntnnnn.bbb.   ",  //
    "   ..baa.nnnnnnnnnnn.bbA..   ",  //
    "    ..aaa...nnnnn...bbb..    ",  //
    "     ..aabbb.....bbbbb..     ",  //
    "       ..aaabbAbbbbb..       ",  //
    "        ...aaaaabb...        ",  //
    "           .......           ",  //
});

constexpr auto flame_rows = std::to_array<std::string_view>({
    "  M  ",  //
    " MM  ",  //
    " MMM ",  //
    "MMwMM",  //
    "MwwwM",  //
    "MMwMM",  //
    " MMM ",  //
});

constexpr auto bar_end_rows = std::to_array<std::string_view>({
    "...   ",  //
    ".A..  ",  //
    ".Aa.. ",  //
    ".Aaa..",  //
    ".Aaab.",  //
    ".aab..",  //
    ".ab.. ",  //
    ".b..  ",  //
    "...   ",  //
});

constexpr auto boss_end_rows = std::to_array<std::string_view>({
    "....       ",  //
    ".Aa.       ",  //
    ".Aa. ...   ",  //
    ".Aa...A..  ",  //
    ".Aa..Aaa...",  //
    ".AaaaAoaab.",  //
    ".ab..aab...",  //
    ".ab...b..  ",  //
    ".ab. ...   ",  //
    ".ab.       ",  //
    "....       ",  //
});

constexpr auto boss_start_rows = std::to_array<std::string_view>({
    "       ....",  //
    "       .aA.",  //
    "   ... .aA.",  //
    "  ..A...aA.",  //
    "...aaA..aA.",  //
    ".baaoAaaaA.",  //
    "...baa..ba.",  //
    "  ..b...ba.",  //
    "   ... .ba.",  //
    "       .ba.",  //
    "       ....",  //
});

constexpr auto flask_rows = std::to_array<std::string_view>({
    "   .....   ",  //
    "   .aAb.   ",  //
    "   .....   ",  //
    "   .wsg.   ",  //
    "   .wsg.   ",  //
    "  ..wsg..  ",  //
    " ..wsssg.. ",  //
    "..wMMMMMm..",  //
    ".wMwMMMMmm.",  //
    ".MMwMMMMmm.",  //
    ".MMMMMMmmm.",  //
    ".mMMMMmmmT.",  //
    "..mmmmmTT..",  //
    " ......... ",  //
});

constexpr auto empty_flask_rows = std::to_array<std::string_view>({
    "           ",  //
    "           ",  //
    "   .....   ",  //
    "   .gng.   ",  //
    "   .gng.   ",  //
    "  ..gng..  ",  //
    " ..gnnns.. ",  //
    "..gnnnnns..",  //
    ".gnsnnnnns.",  //
    ".gnsnnnnns.",  //
    ".gnnnnnnns.",  //
    ".snnnnnnns.",  //
    "..sssssss..",  //
    " ......... ",  //
});

constexpr auto coin_rows = std::to_array<std::string_view>({
    "    .....    ",  //
    "  ..YYYyy..  ",  //
    " .YYyyyyyya. ",  //
    " .Yyyyyyyya. ",  //
    ".Yyyyaaayyya.",  //
    ".Yyya...Yyya.",  //
    ".Yyya...Yyya.",  //
    ".yyya...Yyya.",  //
    ".yyyyYYYyyaa.",  //
    " .yyyyyyyya. ",  //
    " .ayyyyyaaa. ",  //
    "  ..aaaaa..  ",  //
    "    .....    ",  //
});

constexpr auto lost_coin_rows = std::to_array<std::string_view>({
    "    .....    ",  //
    "  ..MMMmm..  ",  //
    " .MMmmmmmmT. ",  //
    " .MmmmmmmmT. ",  //
    ".MmmmTTTmmmT.",  //
    ".MmmT...MmmT.",  //
    ".MmmT...MmmT.",  //
    ".mmmT...MmmT.",  //
    ".mmmmMMMmmTT.",  //
    " .mmmmmmmmT. ",  //
    " .TmmmmmTTT. ",  //
    "  ..TTTTT..  ",  //
    "    .....    ",  //
});

// Dark, light, dark and light again, so that some ring of it stands out on anything.
constexpr auto lock_rows = std::to_array<std::string_view>({
    "     ...     ",  //
    "    ..w..    ",  //
    "   ..www..   ",  //
    "  ..ww.ww..  ",  //
    " ..ww...ww.. ",  //
    "..ww..M..ww..",  //
    ".www.MMM.www.",  //
    "..ww..M..ww..",  //
    " ..ww...ww.. ",  //
    "  ..ww.ww..  ",  //
    "   ..www..   ",  //
    "    ..w..    ",  //
    "     ...     ",  //
});

constexpr auto bollard_rows = std::to_array<std::string_view>({
    "  .........  ",  //
    " .wwwwwwggs. ",  //
    " .sggggggss. ",  //
    "  ..wwggs..  ",  //
    "  ..wwggs..  ",  //
    " .AAAAaaabb. ",  //
    " ..bbbbbbb.. ",  //
    " .AAAAaaabb. ",  //
    "  ..wwggs..  ",  //
    "   .wwggs.   ",  //
    "....wwggs....",  //
    ".wwwwggggsss.",  //
    ".............",  //
});

constexpr auto pointer_rows = std::to_array<std::string_view>({
    "..    ",  //
    ".M.   ",  //
    ".wM.  ",  //
    ".wMM. ",  //
    ".wMMm.",  //
    ".MMm. ",  //
    ".Mm.  ",  //
    ".m.   ",  //
    "..    ",  //
});

constexpr auto arrow_rows = std::to_array<std::string_view>({
    "    g  ",  //
    "     g ",  //
    "ggggggg",  //
    "     g ",  //
    "    g  ",  //
});

constexpr auto vigour_rows = std::to_array<std::string_view>({
    "             ",  //
    "  ...   ...  ",  //
    " .RRr. .rrr. ",  //
    ".RwRrr.rrrrd.",  //
    ".RRrrrrrrrrd.",  //
    ".Rrrrrrrrrrd.",  //
    ".rrrrrrrrrdd.",  //
    " .rrrrrrrdd. ",  //
    "  .rrrrrdd.  ",  //
    "   .rrrdd.   ",  //
    "    .rdd.    ",  //
    "     .d.     ",  //
    "      .      ",  //
});

constexpr auto stamina_rows = std::to_array<std::string_view>({
    "      .....  ",  //
    "     .EEee.  ",  //
    "    .EEee.   ",  //
    "   .EEee.    ",  //
    "  .EEee..... ",  //
    " .EEeeeeeef. ",  //
    " .Eeeeeeef.  ",  //
    " .....eef.   ",  //
    "    .eef.    ",  //
    "   .eef.     ",  //
    "   .ef.      ",  //
    "  .ef.       ",  //
    "  ...        ",  //
});

constexpr auto strength_rows = std::to_array<std::string_view>({
    "          ...",  //
    "         .ww.",  //
    "   ...  .wwg.",  //
    "  .wg. .wwg. ",  //
    " .wg. .wwg.  ",  //
    " .wg...wg.   ",  //
    "  .wggAa.    ",  //
    "   ..Aab.    ",  //
    "   .Aab.     ",  //
    "  .Aab.      ",  //
    " .Aab.       ",  //
    ".Aab.        ",  //
    "....         ",  //
});

}  // namespace

float shown_at(float age_s, float lasts_s, float fades_s) {
    return std::min(saturate(age_s / fades_s), saturate((lasts_s - age_s) / fades_s));
}

HudArt::HudArt(GlyphAtlas& atlas)
    : porthole(atlas.add_picture(porthole_rows, inks)),
      flame(atlas.add_picture(flame_rows, inks)),
      bar_end(atlas.add_picture(bar_end_rows, inks)),
      boss_end(atlas.add_picture(boss_end_rows, inks)),
      boss_start(atlas.add_picture(boss_start_rows, inks)),
      flask(atlas.add_picture(flask_rows, inks)),
      empty_flask(atlas.add_picture(empty_flask_rows, inks)),
      coin(atlas.add_picture(coin_rows, inks)),
      lost_coin(atlas.add_picture(lost_coin_rows, inks)),
      lock(atlas.add_picture(lock_rows, inks)),
      bollard(atlas.add_picture(bollard_rows, inks)),
      pointer(atlas.add_picture(pointer_rows, inks)),
      arrow(atlas.add_picture(arrow_rows, inks)),
      traits{atlas.add_picture(vigour_rows, inks), atlas.add_picture(stamina_rows, inks),
             atlas.add_picture(strength_rows, inks)} {
    flame.offset = {12, 13};
}

}  // namespace tidefold
