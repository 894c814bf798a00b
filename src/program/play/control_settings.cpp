#include "tidefold/program/play/control_settings.hpp"

#include <algorithm>

#include "tidefold/core/toml_document.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {
namespace {

/// The actions in order, then two names that only prompts use.
constexpr auto names = std::to_array<std::string_view>(
    {"jump",        "roll", "sprint",  "light_attack", "heavy_attack", "guard",  "aim",  "swap_shoulder", "lock_on",
     "fold",        "use",  "heal",    "map",          "pause",        "ahead",  "left", "back",          "right",
     "full_screen", "quit", "menu_up", "menu_down",    "confirm",      "cancel", "move", "look"});
static_assert(names.size() == action_count + 2);

void describe_binding(Fields& fields, std::string_view action, std::vector<Control>& controls) {
    std::vector<std::string> given;
    fields.texts(action, given, "The keys and buttons that do it");
    for (const std::string& name : given) {
        if (const auto control = control_named(name)) {
            controls.push_back(*control);
        } else {
            fields.reject(action, "unknown control " + in_quotes(name) +
                                      R"(; name one as in "W", "Left Shift", "Right button" or "Pad LT")");
        }
    }
}

/// A file that binds no menu action gets the controls that a player would try: those of a like action, and one more.
void bind_menus(const Fields& fields, std::array<std::vector<Control>, action_count>& bindings) {
    struct Likeness {
        Action action;
        Action like;
        const char* also;
    };
    for (const Likeness& likeness : {Likeness{Action::menu_up, Action::ahead, "Pad D-pad up"},
                                     {Action::menu_down, Action::back, "Pad D-pad down"},
                                     {Action::confirm, action_of(Button::use), "Pad A"},
                                     {Action::cancel, action_of(Button::roll), "Escape"}}) {
        const auto index = static_cast<std::size_t>(likeness.action);
        if (fields.given(names[index])) continue;
        bindings[index] = bindings[static_cast<std::size_t>(likeness.like)];
        bindings[index].push_back(control_named(likeness.also).value());
    }
}

}  // namespace

void ControlSettings::describe(Fields& fields) {
    fields.version(1);
    fields.angle("mouse_turn", mouse_turn, {0.001f, 5}, "How far the view turns for each count of the mouse");
    fields.angle("stick_turn", stick_turn, {10, 1000}, "How far it turns in a second, with the stick fully pushed");
    fields.flag("invert_pitch", invert_pitch, "Pushing ahead looks down");
    fields.number("dead_zone", dead_zone, {0, 0.9f}, "The share of a stick's travel that does nothing");
    fields.texts("listed", listed, "The actions that the pause card lists");
    for (const std::string& name : listed) {
        if (std::ranges::count(names, name) == 0) fields.reject("listed", unknown_name("action", name, names));
    }
    const auto describe_bindings = [this](Fields& table) {
        for (std::size_t action = 0; action < action_count; ++action) {
            if (static_cast<Action>(action) <= Action::quit) table.require(names[action]);
            describe_binding(table, names[action], bindings[action]);
        }
        bind_menus(table, bindings);
    };
    fields.require("bindings");
    fields.group("bindings", describe_bindings, "The controls for each action");
}

std::vector<Action> ControlSettings::actions_of(Control control) const {
    std::vector<Action> actions;
    for (std::size_t action = 0; action < action_count; ++action) {
        if (std::ranges::count(bindings[action], control) > 0) actions.push_back(static_cast<Action>(action));
    }
    return actions;
}

Prompts ControlSettings::prompts(bool on_pad, bool playstation) const {
    std::vector<std::string> ordered = listed;
    for (const std::string_view name : names) {
        if (std::ranges::count(listed, name) == 0) ordered.emplace_back(name);
    }
    Prompts all;
    for (const std::string& name : ordered) {
        Prompt prompt{.action = name, .listed = all.size() < listed.size()};
        const auto add_key = [&](Action action) {
            const std::vector<Control>& controls = bindings[static_cast<std::size_t>(action)];
            auto fitting = std::ranges::find(controls, on_pad, &Control::on_pad);
            if (fitting == controls.end()) fitting = controls.begin();
            if (fitting != controls.end()) prompt.keys.push_back(label_of(*fitting, playstation));
        };
        if (name == "look") {
            prompt.keys = {on_pad ? "Right stick" : "Mouse"};
        } else if (name == "move" && on_pad) {
            prompt.keys = {"Left stick"};
        } else if (name == "move") {
            for (const Action way : {Action::ahead, Action::left, Action::back, Action::right}) add_key(way);
        } else {
            add_key(static_cast<Action>(std::ranges::find(names, name) - names.begin()));
        }
        all.push_back(std::move(prompt));
    }
    return all;
}

Result<ControlSettings> load_control_settings(const std::filesystem::path& content) {
    ControlSettings settings;
    const auto read = read_toml_file(content / "controls.toml", [&](Fields& fields) { settings.describe(fields); });
    if (!read) return fail(read.error());
    return settings;
}

}  // namespace tidefold
