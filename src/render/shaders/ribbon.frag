// A crescent in three tones with a dark rim, which frays into strands towards its tail.
layout(location = 0) in vec3 along_across_worn;
layout(location = 1) flat in vec3 paint;

layout(location = 0) out vec4 shaded;
layout(location = 1) out vec4 marks;

void main() {
    float across = along_across_worn.y;
    float old = along_across_worn.x + along_across_worn.z;
    float strand = fract(floor(across * 7.0) * 0.618 + 0.3);
    bool rim = 1.0 - across < min(max(abs(dFdx(across)), abs(dFdy(across))), 0.14);
    if (old > (across > 0.65 ? 1.0 : 0.15 + 0.5 * across + 0.45 * strand)) discard;
    vec3 tone = across > 0.72 && old < 0.55 ? mix(paint, vec3(0.86), 0.75) : paint * (across > 0.45 ? 1.0 : 0.9);
    shaded = vec4(rim ? paint * 0.42 : tone, 15.0 / 255.0);
    // No remainder: 8 in both halves of the byte.
    marks = vec4(0.0, 0.0, 136.0 / 255.0, 0.0);
}
