#include "tidefold/render/frame_graph.hpp"

#include <algorithm>
#include <cassert>

namespace tidefold {

TargetPool::~TargetPool() {
    for (const Entry& entry : entries_) gpu_.destroy(entry.texture);
}

TextureHandle TargetPool::acquire(const TextureSpec& spec) {
    auto entry = std::ranges::find_if(entries_, [&](const Entry& held) { return !held.in_use && held.spec == spec; });
    if (entry == entries_.end()) entry = entries_.insert(entry, {spec, gpu_.create_texture(spec)});
    entry->in_use = true;
    return entry->texture;
}

void TargetPool::release(TextureHandle texture) {
    std::ranges::find(entries_, texture, &Entry::texture)->in_use = false;
}

void TargetPool::trim() {
    std::erase_if(entries_, [this](const Entry& entry) {
        if (!entry.in_use) gpu_.destroy(entry.texture);
        return !entry.in_use;
    });
}

FrameGraph::Pass& FrameGraph::Pass::read(Target target) {
    assert(graph_.versions_[target.version].writer >= 0 || graph_.resource_of(target).imported);
    reads_.push_back(target);
    return *this;
}

FrameGraph::Pass& FrameGraph::Pass::write(Target& target) {
    overwrites_.push_back(target);
    target = graph_.add_version(graph_.versions_[target.version].resource, index_);
    return *this;
}

FrameGraph::Pass& FrameGraph::Pass::clear_colours() {
    targets_.clear_colours = true;
    return *this;
}

FrameGraph::Pass& FrameGraph::Pass::clear_depth() {
    targets_.clear_depth = true;
    return *this;
}

FrameGraph::Pass& FrameGraph::Pass::guard_band(int texels) {
    targets_.guard_band = texels;
    return *this;
}

FrameGraph::Pass& FrameGraph::Pass::within(const Area& area) {
    targets_.area = area;
    return *this;
}

void FrameGraph::Pass::draws(std::function<void()> draw) {
    draw_ = std::move(draw);
}

FrameGraph::Target FrameGraph::create(const TextureSpec& spec) {
    resources_.push_back({.spec = spec});
    return add_version(static_cast<int>(resources_.size()) - 1, -1);
}

FrameGraph::Target FrameGraph::import(TextureHandle texture, const TextureSpec& spec) {
    resources_.push_back({.spec = spec, .texture = texture, .imported = true});
    return add_version(static_cast<int>(resources_.size()) - 1, -1);
}

FrameGraph::Pass& FrameGraph::add_pass(std::string_view name) {
    passes_.push_back(Pass(*this, name, static_cast<int>(passes_.size())));
    return passes_.back();
}

FrameGraph::Target FrameGraph::add_version(int resource, int writer) {
    versions_.push_back({resource, writer});
    return {static_cast<int>(versions_.size()) - 1};
}

std::vector<FrameGraph::Pass*> FrameGraph::passes_needed_for(std::initializer_list<Target> results) {
    std::vector<bool> needed(passes_.size());
    const auto need = [&](Target target) {
        const int writer = versions_[target.version].writer;
        if (writer >= 0) needed[writer] = true;
    };
    std::ranges::for_each(results, need);
    std::vector<Pass*> kept;
    for (std::size_t index = passes_.size(); index-- > 0;) {
        if (!needed[index]) continue;
        Pass* pass = kept.emplace_back(&passes_[index]);
        for (const auto* targets : {&pass->reads_, &pass->overwrites_}) {
            for (const Target target : *targets) {
                need(target);
                resource_of(target).last_pass = std::max(resource_of(target).last_pass, pass->index_);
            }
        }
    }
    std::ranges::reverse(kept);
    return kept;
}

void FrameGraph::run(Gpu& gpu, TargetPool& pool, std::initializer_list<Target> results, const PassObserver& observer) {
    for (Pass* pass : passes_needed_for(results)) {
        run_pass(gpu, pool, *pass, observer);
        for (const Resource& resource : resources_) {
            if (resource.last_pass == pass->index_ && !resource.imported) pool.release(resource.texture);
        }
    }
}

void FrameGraph::run_pass(Gpu& gpu, TargetPool& pool, Pass& pass, const PassObserver& observer) {
    PassTargets& targets = pass.targets_;
    std::vector<TextureHandle> written;
    for (const Target target : pass.overwrites_) {
        Resource& resource = resource_of(target);
        if (!resource.imported && !resource.texture) resource.texture = pool.acquire(resource.spec);
        written.push_back(resource.texture);
        if (resource.spec.format == Format::depth32) {
            targets.depth = resource.texture;
        } else {
            targets.colours.push_back(resource.texture);
        }
    }
    const Int2 size = resource_of(pass.overwrites_.front()).spec.size;
    if (targets.area.size == Int2(0)) targets.area.size = size;

    gpu.begin_pass(targets);
    int unit = 0;
    for (const Target target : pass.reads_) gpu.bind_texture(unit++, resource_of(target).texture);
    pass.draw_();
    if (observer) observer(pass.name_, written, size);
}

}  // namespace tidefold
