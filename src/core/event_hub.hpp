#pragma once

#include <functional>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace tidefold {

/// Queues typed events and hands them to listeners later, in the order in which they happened.
/// Nothing runs while an event is posted, so a listener cannot reach into a tick.
template <typename... Kinds>
class EventHub {
public:
    using Event = std::variant<Kinds...>;

    /// The listener is kept for as long as the hub, so whatever it captures must outlive the last `deliver`.
    template <typename Kind>
    void listen(std::function<void(const Kind&)> listener) {
        std::get<Listeners<Kind>>(listeners_).push_back(std::move(listener));
    }

    void post(Event event) { queue_.push_back(std::move(event)); }

    [[nodiscard]] const std::vector<Event>& pending() const { return queue_; }

    /// Events that listeners post meanwhile wait for the next call.
    void deliver() {
        delivering_.swap(queue_);
        for (const Event& event : delivering_) {
            std::visit([this](const auto& happened) { this->tell(happened); }, event);
        }
        delivering_.clear();
    }

private:
    template <typename Kind>
    using Listeners = std::vector<std::function<void(const Kind&)>>;

    template <typename Kind>
    void tell(const Kind& event) {
        for (const auto& listener : std::get<Listeners<Kind>>(listeners_)) listener(event);
    }

    std::tuple<Listeners<Kinds>...> listeners_;
    std::vector<Event> queue_;
    std::vector<Event> delivering_;
};

}  // namespace tidefold
