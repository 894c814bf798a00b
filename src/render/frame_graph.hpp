#pragma once

#include <deque>
#include <functional>
#include <string_view>
#include <vector>

#include "tidefold/render/gpu.hpp"

namespace tidefold {

/// Told of each pass as it ends, with the targets that it wrote and their size.
using PassObserver = std::function<void(std::string_view pass, std::span<const TextureHandle> written, Int2 size)>;

/// Keeps render targets from pass to pass and from frame to frame.
class TargetPool {
public:
    explicit TargetPool(Gpu& gpu) : gpu_(gpu) {}
    ~TargetPool();
    TargetPool(const TargetPool&) = delete;
    TargetPool& operator=(const TargetPool&) = delete;

    TextureHandle acquire(const TextureSpec& spec);
    void release(TextureHandle texture);
    /// Frees the targets that nothing is using, as after a change of size.
    void trim();

private:
    struct Entry {
        TextureSpec spec;
        TextureHandle texture;
        bool in_use = false;
    };

    Gpu& gpu_;
    std::vector<Entry> entries_;
};

/// One frame's passes. Each declares its reads and writes first and draws later, if the result needs it.
class FrameGraph {
public:
    /// A texture's contents at one point in the frame.
    struct Target {
        int version = -1;
    };

    class Pass {
    public:
        /// Reads take texture units in order, from 0.
        Pass& read(Target target);
        /// Colour writes take outputs in order. `target` then names the new contents.
        Pass& write(Target& target);
        Pass& clear_colours();
        Pass& clear_depth();
        Pass& guard_band(int texels);
        /// Confines the pass to a part of its targets.
        Pass& within(const Area& area);
        void draws(std::function<void()> draw);

    private:
        friend FrameGraph;
        Pass(FrameGraph& graph, std::string_view name, int index) : graph_(graph), name_(name), index_(index) {}

        FrameGraph& graph_;
        std::string_view name_;
        int index_;
        std::vector<Target> reads_;
        std::vector<Target> overwrites_;
        PassTargets targets_;
        std::function<void()> draw_;
    };

    /// A texture that lives from its first write to its last read. What it starts with is undefined.
    Target create(const TextureSpec& spec);
    /// A texture that outlives the frame. A null handle is the window.
    Target import(TextureHandle texture, const TextureSpec& spec = {});
    /// `name` must outlive the graph.
    Pass& add_pass(std::string_view name);

    /// Runs the passes that `results` need, in the order in which they were added.
    void run(Gpu& gpu, TargetPool& pool, std::initializer_list<Target> results, const PassObserver& observer = {});

private:
    struct Resource {
        TextureSpec spec;
        TextureHandle texture;
        bool imported = false;
        int last_pass = -1;
    };
    struct Version {
        int resource = 0;
        int writer = -1;
    };

    Target add_version(int resource, int writer);
    Resource& resource_of(Target target) { return resources_[versions_[target.version].resource]; }
    std::vector<Pass*> passes_needed_for(std::initializer_list<Target> results);
    void run_pass(Gpu& gpu, TargetPool& pool, Pass& pass, const PassObserver& observer);

    std::vector<Resource> resources_;
    std::vector<Version> versions_;
    std::deque<Pass> passes_;
};

}  // namespace tidefold
