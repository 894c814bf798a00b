#include "tidefold/geometry/look_change.hpp"

#include <cmath>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

/// Lists every number of a description, in order.
class NumberList final : public Fields {
public:
    std::vector<float*> numbers;

    void number(Text /*name*/, float& value, Range /*range*/, Text /*help*/) override { numbers.push_back(&value); }
    void angle(Text /*name*/, float& value, Range /*range*/, Text /*help*/) override { numbers.push_back(&value); }
    void vector(Text /*name*/, Vec2& value, Range /*range*/, Text /*help*/) override { add(value); }
    void vector(Text /*name*/, Vec3& value, Range /*range*/, Text /*help*/) override { add(value); }
    void colour(Text /*name*/, Vec3& value, Text /*help*/) override { add(value); }
    void group(Text /*name*/, const Describe& describe, Text /*help*/) override { describe(*this); }

    void flag(Text /*name*/, bool& /*value*/, Text /*help*/) override {}
    void integer(Text /*name*/, int& /*value*/, Range /*range*/, Text /*help*/) override {}
    void points(Text /*name*/, std::vector<Vec3>& /*value*/, Range /*range*/, Text /*help*/) override {}
    void text(Text /*name*/, std::string& /*value*/, Text /*help*/) override {}
    void texts(Text /*name*/, std::vector<std::string>& /*value*/, Text /*help*/) override {}
    void option(Text /*name*/, int& /*index*/, std::span<const Text> /*options*/, Text /*help*/) override {}
    void list(Text /*name*/, const Describe& /*describe_next*/, Text /*help*/) override {}
    void require(Text /*name*/) override {}
    void reject(Text /*name*/, std::string /*message*/) override {}

private:
    template <typename Vector>
    void add(Vector& value) {
        for (int axis = 0; axis < Vector::length(); ++axis) numbers.push_back(&value[axis]);
    }
};

std::vector<float*> blending_numbers(Looks& looks) {
    NumberList list;
    looks.deep.describe_blending(list);
    looks.flat.describe(list);
    return std::move(list.numbers);
}

}  // namespace

Looks mix(const Looks& from, const Looks& to, float share) {
    Looks mixed = from;
    Looks target = to;
    const std::vector<float*> numbers = blending_numbers(mixed);
    const std::vector<float*> targets = blending_numbers(target);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (!std::isnan(*targets[index])) *numbers[index] = std::lerp(*numbers[index], *targets[index], share);
    }
    return mixed;
}

LookChange::LookChange() {
    for (float* number : blending_numbers(values_)) *number = std::numeric_limits<float>::quiet_NaN();
}

void LookChange::describe(Fields& fields) {
    const auto describe_deep = [this](Fields& inner) {
        for (const Fields::Text fixed : {"sun_yaw", "sun_height", "sun_bands"}) {
            if (inner.given(fixed)) inner.reject(fixed, "it cannot blend; set it in the level's look file");
        }
        values_.deep.describe_blending(inner);
    };
    fields.group("deep", describe_deep, "Settings of the deep look.");
    fields.group("flat", [this](Fields& inner) { values_.flat.describe(inner); }, "Settings of the flat look.");
}

Looks LookChange::applied_to(const Looks& looks, float share) const {
    return mix(looks, values_, share);
}

}  // namespace tidefold
