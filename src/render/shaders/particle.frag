// Writes what the shade pass does, and the remainder.
#include "dither.glsl"

layout(location = 0) in vec2 local;
layout(location = 1) flat in vec4 form;
layout(location = 2) flat in vec4 paint;
layout(location = 3) flat in vec4 trim;
layout(location = 4) flat in float remainder;

layout(location = 0) out vec4 shaded;
layout(location = 1) out vec4 marks;

const vec4 white_hot = vec4(0.88, 0.88, 0.88, 15.0 / 255.0);

void main() {
    vec2 radii = form.xy - 0.12;
    float exponent = max(form.z, 0.1);
    // Here, and one texel nearer the centre along each axis. The last hundredth is the rasteriser's error.
    vec4 powers = pow(max(abs(local).xyxy - vec4(0.01, 0.01, 1.01, 1.01), 1e-6) / radii.xyxy, vec4(exponent));
    float reach = pow(powers.x + powers.y, 1.0 / exponent);
    float from_hole = reach;
    vec4 colour = paint;
    if (trim.w > 0.0) {
        // A puff is lumpy, shaded underneath, and eaten away from one side.
        vec2 point = local / radii;
        reach *= 1.12 + 0.14 * sin(point.x * 4.2 + trim.w) * sin(point.y * 4.2 + 2.0 * trim.w);
        from_hole = 0.53 * distance(point, vec2(0.25 * trim.w - 1.0, -0.6) * 0.8);
        if (distance(point, vec2(-0.2, 0.4)) > 0.95) colour.rgb *= 0.8;
    }
    bool hole = form.w > 0.0 && from_hole < (trim.w > 0.0 ? form.w : min(form.w, 1.0 - 1.1 / min(radii.x, radii.y)));
    bool lined = trim.z > 0.0 && min(powers.z + powers.y, powers.x + powers.w) < 1.0;
    if (form.z == 0.0) {
        reach = local.y > 0.0 ? 0.99 * local.y / local.x : -local.y / (local.x + 1e-3);
        lined = trim.z > 0.0;
        hole = false;
    }
    bool adds = remainder < 0.0;
    if (hole || (reach >= 1.0 && !lined) || trim.x < (adds ? 0.0 : dither_threshold(gl_FragCoord.xy))) discard;
    shaded = reach >= 1.0 ? paint * vec4(0.36, 0.36, 0.36, 1.0) : (reach < trim.y ? white_hot : colour);
    marks = vec4(0.0, 0.0, max(remainder, 0.0), 0.0);
    // It is added to encoded light, which would burn out well before 1.
    if (adds) shaded = vec4(shaded.rgb * shaded.rgb * (0.6 * trim.x), 0.0);
}
