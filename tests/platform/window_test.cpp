#include "tidefold/platform/window.hpp"

#include <epoxy/gl.h>
#include <gtest/gtest.h>

namespace tidefold {
namespace {

TEST(Window, HiddenOneHasOpenGlAndColourOnly) {
    for (const Int2 size : {Int2(320, 200), Int2(1366, 768)}) {
        const auto window = Window::open({.size = size, .hidden = true});
        ASSERT_TRUE(window) << window.error().text();
        EXPECT_FALSE((*window)->on_screen());
        EXPECT_EQ((*window)->drawable_size(), size);
        EXPECT_GE(epoxy_gl_version(), 45);
        for (const GLenum buffer : {GL_DEPTH, GL_STENCIL}) {
            GLint kind = -1;
            glGetNamedFramebufferAttachmentParameteriv(0, buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &kind);
            EXPECT_EQ(kind, GL_NONE);
        }

        glClearColor(1, 0, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glm::vec<4, unsigned char> corner{0};
        glReadPixels(size.x - 1, size.y - 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &corner);
        EXPECT_EQ(Vec3(corner), Vec3(255, 0, 255));
        (*window)->present();
    }
}

}  // namespace
}  // namespace tidefold
