#pragma once

namespace tidefold {

class Renderer;

/// Draws a few tiny frames that use every program in every state. Drivers put off compiling until a first draw.
void warm_up(Renderer& renderer);

}  // namespace tidefold
