#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace tidefold {

/// Calls `work(index, scratch)` for every index below `count`, on all cores, and returns when all are done. Each
/// thread has a `Scratch` of its own.
template <typename Scratch, typename Work>
void in_parallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        Scratch scratch;
        for (std::size_t index = next++; index < count; index = next++) work(index, scratch);
    };
    std::vector<std::jthread> others;
    const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count);
    for (std::size_t thread = 1; thread < threads; ++thread) others.emplace_back(take_turns);
    take_turns();
}

/// The same for a `work(index)` that needs none.
template <typename Work>
void in_parallel(std::size_t count, const Work& work) {
    struct Nothing {};
    in_parallel<Nothing>(count, [&work](std::size_t index, Nothing& /*scratch*/) { work(index); });
}

}  // namespace tidefold
