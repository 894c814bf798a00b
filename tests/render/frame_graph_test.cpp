#include "tidefold/render/frame_graph.hpp"

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "tidefold/core/random.hpp"
#include "tidefold/render/recording_gpu.hpp"

namespace tidefold {
namespace {

using testing::ElementsAre;
using Target = FrameGraph::Target;

constexpr TextureSpec small{.size = {8, 8}};

class FrameGraphTest : public testing::Test {
protected:
    Target pass(std::string_view name, const std::vector<Target>& reads, Target written) {
        FrameGraph::Pass& added = graph.add_pass(name);
        for (const Target read : reads) added.read(read);
        added.write(written).draws([this, name] { ran.emplace_back(name); });
        return written;
    }

    RecordingGpu gpu;
    TargetPool pool{gpu};
    FrameGraph graph;
    std::vector<std::string> ran;
};

TEST_F(FrameGraphTest, DropsPassesThatNothingReads) {
    const Target scene = pass("scene", {}, graph.create(small));
    const Target unread = pass("unread", {scene}, graph.create(small));
    pass("reads the unread", {unread}, graph.create(small));
    graph.run(gpu, pool, {pass("show", {scene}, graph.import({}, small))});
    EXPECT_THAT(ran, ElementsAre("scene", "show"));
    EXPECT_EQ(gpu.textures_created, 1);
}

TEST_F(FrameGraphTest, DrawingOverATargetNeedsWhatWasDrawnBeforeButNotAfter) {
    const Target first = pass("first", {}, graph.create(small));
    const Target second = pass("second", {}, first);
    const Target shown = pass("show", {second}, graph.import({}, small));
    pass("too late", {}, second);
    graph.run(gpu, pool, {shown});
    EXPECT_THAT(ran, ElementsAre("first", "second", "show"));
}

TEST_F(FrameGraphTest, AChainOfAnyLengthTakesTwoTargets) {
    Target last = pass("start", {}, graph.create(small));
    for (int link = 0; link < 9; ++link) last = pass("link", {last}, graph.create(small));
    graph.run(gpu, pool, {last});
    EXPECT_EQ(ran.size(), 10U);
    EXPECT_EQ(gpu.textures_created, 2);
}

TEST_F(FrameGraphTest, TrimmingFreesOnlyWhatIsIdle) {
    const TextureHandle kept = pool.acquire(small);
    pool.release(pool.acquire(small));
    pool.trim();
    EXPECT_EQ(gpu.live_objects(), 1U);
    EXPECT_NE(pool.acquire(small), kept);
}

TEST(FrameGraphProperty, ReuseNeverOverwritesWhatIsStillToBeRead) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        RecordingGpu gpu;
        TargetPool pool(gpu);
        FrameGraph graph;
        std::vector<Target> outputs;
        std::map<TextureHandle, int> last_writer;
        for (int index = 0; index < 12; ++index) {
            FrameGraph::Pass& pass = graph.add_pass("pass");
            std::vector<int> sources;
            while (index > 0 && random.chance(0.65f)) sources.push_back(random.below(index));
            for (const int source : sources) pass.read(outputs[source]);
            outputs.push_back(graph.create({.size = Int2(4 + random.below(2))}));
            pass.write(outputs.back()).draws([&, sources, index] {
                const RecordingGpu::Pass& recorded = gpu.passes.back();
                for (std::size_t read = 0; read < sources.size(); ++read) {
                    EXPECT_EQ(last_writer.at(recorded.reads[read]), sources[read]) << "seed " << seed;
                }
                last_writer[recorded.targets.colours[0]] = index;
            });
        }
        graph.run(gpu, pool, {outputs.back()});
        EXPECT_FALSE(gpu.passes.empty());
    }
}

}  // namespace
}  // namespace tidefold
