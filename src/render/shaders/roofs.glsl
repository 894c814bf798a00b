// What keeps the rain off. It reads `roofs`; places are from the focus, along the world's axes.

layout(std140, binding = 7) uniform RoofBlock {
    vec4 to_roofs;
    vec4 to_height;
};

// Of the highest still thing over a place. Off the map there is none.
float roof_over(vec3 place) {
    vec2 point = to_roofs.xy + place.xz * to_roofs.zw;
    float depth = point == saturate(point) ? textureLod(roofs, point, 0.0).r : 0.0;
    return depth * to_height.x + to_height.y;
}

// Grass and rubble shelter nothing.
bool is_sheltered(vec3 place) { return roof_over(place) > place.y + 0.9; }
