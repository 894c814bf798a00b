#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace tidefold {

/// Names a thing in a `Slots`. All zeroes means none.
template <typename Tag>
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    friend auto operator<=>(const Handle&, const Handle&) = default;
};

/// Owns values behind handles. A handle to a removed value never names the one that takes its slot.
template <typename Tag, typename Value>
class Slots {
public:
    Handle<Tag> add(Value value) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(entries_.size()));
            entries_.emplace_back();
        }
        const std::uint32_t slot = free_.back();
        free_.pop_back();
        entries_[slot].value = std::move(value);
        return {slot, ++entries_[slot].generation};
    }

    void remove(Handle<Tag> handle) {
        assert(holds(handle));
        entries_[handle.slot].value.reset();
        free_.push_back(handle.slot);
    }

    [[nodiscard]] bool holds(Handle<Tag> handle) const {
        return handle.slot < entries_.size() && entries_[handle.slot].generation == handle.generation &&
               entries_[handle.slot].value.has_value();
    }

    [[nodiscard]] const Value& operator[](Handle<Tag> handle) const {
        assert(holds(handle));
        return *entries_[handle.slot].value;
    }

    template <typename Visit>
    void for_each(const Visit& visit) const {
        for (const Entry& entry : entries_) {
            if (entry.value) visit(*entry.value);
        }
    }

    [[nodiscard]] std::size_t size() const { return entries_.size() - free_.size(); }

private:
    struct Entry {
        std::optional<Value> value;
        std::uint32_t generation = 0;
    };

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> free_;
};

}  // namespace tidefold
